"""The read-back model compared with a full join with `is distinct from`, on typed tables."""

import json
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.common import ROOT, Timing, measure_dbt, measure_interleaved, print_row
from benchmarks.readback_inputs import (
    FIELD_TYPES,
    FLOW_ID,
    KEY_COLUMN,
    count_injected_faults,
    generate_inputs,
)

sys.path.append(str(ROOT / "python_checks" / "tests"))
import warehouses
from harness import Project

COLUMN_TYPES = {
    "integer": "integer",
    "currency": "decimal(12, 2)",
    "number": "decimal(7, 2)",
    "boolean": "boolean",
    "date": "date",
    "datetime": "timestamp",
}
SOURCES = "{{ source('raw', 'expected') }}", "{{ source('raw', 'destination') }}"
READBACK_SQL = f"""{{{{ sync_contracts.readback(
    '{FLOW_ID}', source('raw', 'expected'), source('raw', 'destination'),
    '{KEY_COLUMN}', dest_id='id'
) }}}}"""
MISMATCH_CONDITION = " or ".join(
    f"expected.{name} is distinct from destination.{name}" for name in FIELD_TYPES
)
FULL_JOIN_SQL = f"""
    {{{{ config(materialized='table') }}}}
    select expected.{KEY_COLUMN}, destination.id
    from {SOURCES[0]} as expected
    full join {SOURCES[1]} as destination on expected.{KEY_COLUMN} = destination.{KEY_COLUMN}
    where {MISMATCH_CONDITION}
"""


def benchmark_model(row_count: int, round_count: int) -> None:
    with tempfile.TemporaryDirectory() as directory:
        warehouse = warehouses.DuckDB(Path(directory, "warehouse.duckdb"))
        _benchmark_engine("DuckDB", Project(Path(directory), warehouse), row_count, round_count)
    with (
        tempfile.TemporaryDirectory() as directory,
        warehouses.start_temporary_postgres() as server,
    ):
        _benchmark_engine(
            "Postgres",
            Project(Path(directory), warehouses.Postgres(server)),
            row_count,
            round_count,
        )


def _benchmark_engine(engine: str, project: Project, row_count: int, round_count: int) -> None:
    _load_tables(project, generate_inputs(row_count))
    project.write_model("read_back", READBACK_SQL)
    project.write_model("full_join", FULL_JOIN_SQL)
    project.vars["sync_contracts_readbacks"] = ["read_back"]
    arguments = ["build", "--exclude-resource-type", "test", *project.arguments(), "--select"]
    measure_dbt(*arguments, "+read_back")
    model_seconds = defaultdict(list)

    def measure_model(model: str) -> Timing:
        timing = measure_dbt(*arguments, model)
        results = json.loads((project.directory / "target" / "run_results.json").read_bytes())
        (result,) = (row for row in results["results"] if row["unique_id"].endswith(f".{model}"))
        model_seconds[model].append(result["execution_time"])
        return timing

    timing, baseline = measure_interleaved(
        partial(measure_model, "read_back"),
        partial(measure_model, "full_join"),
        round_count=round_count,
    )
    _check_results(project, row_count)
    label = f"read-back model on {engine}, {row_count:,} rows"
    for scope, seconds, baseline_seconds, target in (
        ("the `dbt build`", timing.seconds, baseline.seconds, "at most 1.5x"),
        ("the model alone", *map(median, model_seconds.values()), ""),
    ):
        baseline_text, result = (
            f"full join: {baseline_seconds:.2f} s",
            f"{seconds / baseline_seconds:.1f}x its time",
        )
        print_row(f"{label}, {scope}", f"{seconds:.2f} s", baseline_text, result, target)


def _load_tables(project: Project, directory: Path) -> None:
    types = {name: COLUMN_TYPES.get(field_type, "text") for name, field_type in FIELD_TYPES.items()}
    for name in ("expected", "destination", "field_map"):
        path = directory / f"{name}.csv"
        with path.open(encoding="utf-8") as file:
            project.load_table(name, [], file.readline().strip().split(","), types)
            if project.engine == "postgres":
                project.warehouse.copy(name, file)
            else:
                project.query(f"copy {name} from '{path}' (header)")
    project.vars["sync_contracts_inputs"] = {"field_map": "raw.field_map"}


def _check_results(project: Project, row_count: int) -> None:
    expected_counts = count_injected_faults(row_count)
    count_query = (
        "select code, count(*) as total from read_back where row_type = 'finding' group by code"
    )
    actual_counts = {row["code"]: row["total"] for row in project.query(count_query)}
    (join_result,) = project.query("select count(*) as total from full_join")
    # The join does not report a duplicate record whose values are correct.
    if (
        actual_counts != expected_counts
        or join_result["total"] != sum(expected_counts.values()) - expected_counts["DUPLICATE"]
    ):
        raise RuntimeError(
            f"Expected {expected_counts}, got {actual_counts} and the join count {join_result}"
        )
