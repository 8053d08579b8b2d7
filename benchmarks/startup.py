"""Each command on 1,000 rows, compared with importing dbt."""

import sys
import tempfile
from functools import partial

from benchmarks.commands import FIELDS_PER_FLOW, FlowWorkload, LintWorkload
from benchmarks.common import (
    PYTHON_BYTECODE_ENV,
    Timing,
    create_parser,
    measure_interleaved,
    measure_process,
    print_row,
    print_time_ratio,
)

ROW_COUNT = 1000
DBT_IMPORT = "import dbt.cli.main"


def measure_dbt_import() -> Timing:
    timing = measure_process([sys.executable, "-c", DBT_IMPORT], env=PYTHON_BYTECODE_ENV)
    if timing.exit_code:
        raise RuntimeError(f"{DBT_IMPORT!r} failed in {sys.executable}")
    return timing


def measure_with_empty_cache(workload: FlowWorkload) -> Timing:
    with tempfile.TemporaryDirectory() as cache_directory:
        env = PYTHON_BYTECODE_ENV | {"SYNC_CONTRACTS_CACHE": cache_directory}
        return workload.measure_readback(env)


def main() -> None:
    options = create_parser(__doc__, round_count=5).parse_args()
    flow_workload = FlowWorkload(ROW_COUNT)
    commands = {
        "readback": flow_workload.measure_readback,
        "lint": LintWorkload(ROW_COUNT // FIELDS_PER_FLOW).measure_lint,
        "plan": flow_workload.measure_plan,
        "writers": flow_workload.measure_writers,
    }
    runs = {
        f"`{name}`, {ROW_COUNT:,} rows": partial(measure_command, PYTHON_BYTECODE_ENV)
        for name, measure_command in commands.items()
    }
    # The warm-up fills the Python and Jinja bytecode caches.
    measure_interleaved(measure_dbt_import, *runs.values(), round_count=1)
    baseline, empty_cache_timing, *timings = measure_interleaved(
        measure_dbt_import,
        partial(measure_with_empty_cache, flow_workload),
        *runs.values(),
        round_count=options.rounds,
    )
    for label, timing in zip(runs, timings, strict=True):
        print_time_ratio(label, timing, f"`{DBT_IMPORT}`", baseline, "at most 0.5x")
    print_row(
        f"`readback`, {ROW_COUNT:,} rows, empty Jinja bytecode cache",
        empty_cache_timing,
        f"filled: {timings[0]}",
        f"{empty_cache_timing.seconds - timings[0].seconds:.2f} s more",
        "under 1 s more",
    )


if __name__ == "__main__":
    main()
