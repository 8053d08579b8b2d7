"""Every feature in one Postgres project, built twice at each of two record counts."""

import argparse
import json
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from benchmarks.common import ROOT, measure_dbt, print_row

sys.path.append(str(ROOT / "python_checks" / "tests"))
import warehouses
from harness import Project
from scaling import full_project

RECORD_COUNT = 20_000
SCALE_FACTOR = 10


@dataclass(frozen=True)
class Measurement:
    """The totals of both builds, by model."""

    seconds: Counter[str]
    processed_rows: Counter[str]


def measure_builds(record_count: int) -> Measurement:
    seconds: Counter[str] = Counter()
    with (
        tempfile.TemporaryDirectory() as directory,
        warehouses.start_temporary_postgres() as server,
    ):
        project = Project(Path(directory), warehouses.Postgres(server))
        full_project.configure_project(project)
        full_project.enable_plan_log(project)
        for run_index in (0, 1):
            full_project.load_tables(project, record_count, run_index)
            measure_dbt("build", "--exclude-resource-type", "test", *project.arguments())
            run_results = json.loads(Path(directory, "target", "run_results.json").read_bytes())
            for result in run_results["results"]:
                seconds[result["unique_id"].split(".")[2]] += result["execution_time"]
        (mismatches,) = project.query("select count(*) from sync_findings where rule_id = 'R4'")
        if mismatches["count"] != full_project.count_injected_mismatches(record_count):
            raise RuntimeError(f"R4 has {mismatches['count']} findings at {record_count} records")
        statements = full_project.read_statements(project)
    return Measurement(seconds, full_project.count_processed_rows(statements))


def print_models(small: Measurement, large: Measurement) -> None:
    print(f"\n{'model':40} {'small s':>8} {'large s':>8} {'time':>7} {'rows':>7}")
    for name, seconds in large.seconds.most_common():
        time_ratio = seconds / max(small.seconds[name], 0.001)
        row_ratio = large.processed_rows[name] / max(small.processed_rows[name], 1)
        times = f"{small.seconds[name]:8.2f} {seconds:8.2f}"
        print(f"{name:40} {times} {time_ratio:6.1f}x {row_ratio:6.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=RECORD_COUNT, help="the smaller count")
    parser.add_argument("--models", action="store_true", help="also print each model's growth")
    arguments = parser.parse_args()
    large_count = arguments.records * SCALE_FACTOR
    small, large = measure_builds(arguments.records), measure_builds(large_count)
    time_ratio = large.seconds.total() / small.seconds.total()
    row_ratio = large.processed_rows.total() / small.processed_rows.total()
    print_row(
        f"every feature on Postgres, two builds, {large_count:,} records",
        f"{large.seconds.total():.1f} s",
        f"{arguments.records:,} records: {small.seconds.total():.1f} s",
        f"{time_ratio:.1f}x the time, {row_ratio:.1f}x the rows processed",
        "at most 12x",
    )
    if arguments.models:
        print_models(small, large)


if __name__ == "__main__":
    main()
