"""`plan` and `writers` compared with `readback`, and `dbt build` after a year of runs."""

import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.commands import FlowWorkload, write_contracts
from benchmarks.common import (
    ROOT,
    Timing,
    create_parser,
    format_count,
    measure_dbt,
    measure_interleaved,
    print_time_ratio,
    read_csv,
)
from benchmarks.readback_inputs import generate_inputs
from benchmarks.readback_warehouse import READBACK_SQL

sys.path.append(str(ROOT / "python_checks" / "tests"))
import warehouses
from harness import Project

WARMUP_ROW_COUNT = 1000


def measure_commands(row_count: int, round_count: int) -> list[Timing]:
    workload = FlowWorkload(row_count)
    runs = (workload.measure_readback, workload.measure_plan, workload.measure_writers)
    return measure_interleaved(*runs, round_count=round_count)


def benchmark_commands(row_count: int, round_count: int) -> None:
    measure_commands(WARMUP_ROW_COUNT, 1)  # fills the Jinja bytecode cache
    readback, plan, writers = measure_commands(row_count, round_count)
    for label, timing, target in (
        (f"`plan`, {format_count(row_count)} rows", plan, "at most 1.5x"),
        (f"`writers`, {format_count(row_count)} history rows", writers, "at most 1x"),
    ):
        print_time_ratio(label, timing, "`readback`", readback, target)


def create_project(directory: Path, row_count: int) -> Project:
    project = Project(directory, warehouses.DuckDB(directory / "warehouse.duckdb"))
    write_contracts(directory / "contracts")
    for name in ("flow_inventory", "field_map"):
        project.load_input(name, read_csv(directory / "contracts" / f"{name}.csv"))
    for name in ("expected", "destination"):
        project.load_table(name, read_csv(generate_inputs(row_count) / f"{name}.csv"))
    project.write_model("readback", READBACK_SQL)
    project.vars["sync_contracts_readbacks"] = ["readback"]
    return project


def insert_year_of_history(project: Project) -> None:
    """Simulate hourly runs. Each day, one run's findings open and end, and 0.5% of links change."""
    minus_days = "- to_days(cast(day as integer))"
    days = "(select range + 1 as day from range(365))"
    project.query(f"""
        insert into sync_store__finding_events
        select events.* replace (
            md5(finding_id || day) as finding_id, -2 * day as opened_in,
            is_ended - 2 * day as revision,
            if(is_ended = 1, 'ended', 'open') as state, first_seen {minus_days} as first_seen,
            last_seen {minus_days} as last_seen,
            if(is_ended = 1, last_seen {minus_days}, null) as ended_at
        )
        from sync_store__finding_events as events, {days}, (select range as is_ended from range(2));

        insert into sync_store__runs
        select runs.* replace (
            run_at - to_hours(range) as run_at, checked_at - to_hours(range) as checked_at
        )
        from sync_store__runs as runs, range(1, 24 * 365);

        insert into sync_store__crosswalk
        select links.* replace (-day as revision, changed_at {minus_days} as changed_at)
        from sync_store__crosswalk as links, {days}
        where source_id is null or hash(source_id, day) % 200 = 0
    """)


def benchmark_history(row_count: int, round_count: int) -> None:
    with tempfile.TemporaryDirectory() as directory:
        project = create_project(Path(directory), row_count)
        database_path, empty_snapshot, year_snapshot = (
            Path(directory, f"{name}.duckdb") for name in ("warehouse", "empty", "year")
        )
        arguments = ["build", "--exclude-resource-type", "test", *project.arguments()]
        shutil.copy(database_path, empty_snapshot)

        def measure_build(snapshot_path: Path) -> Timing:
            shutil.copy(snapshot_path, database_path)
            return measure_dbt(*arguments, "--select", "+sync_gate")

        measure_build(empty_snapshot)
        insert_year_of_history(project)
        shutil.copy(database_path, year_snapshot)
        baseline, timing = measure_interleaved(
            partial(measure_build, empty_snapshot),
            partial(measure_build, year_snapshot),
            round_count=round_count,
        )
    label = f"`dbt build`, {row_count:,} rows read back, after a year of hourly runs"
    print_time_ratio(label, timing, "the first", baseline, "at most 1.5x")


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000, help="a multiple of 5,000")
    options = parser.parse_args()
    benchmark_commands(options.rows, options.rounds)
    benchmark_history(options.rows // 10, options.rounds)


if __name__ == "__main__":
    main()
