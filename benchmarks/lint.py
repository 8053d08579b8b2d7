"""The example's build and `lint`, compared with `dbt parse`, and `lint` at ten times the size."""

import shutil
from functools import partial
from pathlib import Path

from benchmarks.commands import LintWorkload
from benchmarks.common import (
    ROOT,
    WORK_DIR,
    Timing,
    create_parser,
    measure_dbt,
    measure_interleaved,
    print_time_ratio,
)

PROJECT_DIRECTORIES = ("analyses", "macros", "models", "seeds", "tests", "examples")
PROJECT_FILES = ("dbt_project.yml", "profiles.yml", "vars.yml")


def copy_example_project() -> Path:
    directory = WORK_DIR / "lint" / "example"
    shutil.rmtree(directory, ignore_errors=True)
    for name in PROJECT_DIRECTORIES:
        shutil.copytree(
            ROOT / name, directory / name, ignore=shutil.ignore_patterns("dbt_packages")
        )
    for name in PROJECT_FILES:
        shutil.copy(ROOT / name, directory)
    return directory


def measure_cold_dbt(command: str, project_directory: Path) -> Timing:
    shutil.rmtree(project_directory / "target", ignore_errors=True)
    (project_directory / "sync_contracts.duckdb").unlink(missing_ok=True)
    return measure_dbt(command, "--quiet", cwd=project_directory)


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--flows", type=int, default=1000, help="the largest flow count")
    options = parser.parse_args()
    measure_all = partial(measure_interleaved, round_count=options.rounds)
    project_directory = copy_example_project()

    build, cold_parse = measure_all(
        partial(measure_cold_dbt, "build", project_directory),
        partial(measure_cold_dbt, "parse", project_directory),
    )
    print_time_ratio(
        "`dbt build` of the example", build, "`dbt parse`, cold", cold_parse, "at most 4x"
    )

    typical = LintWorkload(50)
    typical.measure_lint()  # fills the Jinja bytecode cache
    lint, warm_parse = measure_all(
        typical.measure_lint, partial(measure_dbt, "parse", "--quiet", cwd=project_directory)
    )
    print_time_ratio("`lint`, 50 flows", lint, "`dbt parse`, warm", warm_parse, "at most 0.5x")

    small, large = LintWorkload(options.flows // 10), LintWorkload(options.flows)
    large_timing, small_timing = measure_all(large.measure_lint, small.measure_lint)
    small_label = f"{options.flows // 10:,} flows"
    print_time_ratio(
        f"`lint`, {large.label}", large_timing, small_label, small_timing, "at most 3x"
    )


if __name__ == "__main__":
    main()
