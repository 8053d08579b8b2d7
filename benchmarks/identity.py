"""The identity command's speed compared with Splink, on generated companies."""

from pathlib import Path

from benchmarks.common import Timing, create_parser, measure_interleaved, measure_process, print_row
from benchmarks.identity_runs import (
    OUTPUT_DIR,
    SPLINK_OUTPUT_DIR,
    build_command,
    generate_dataset,
    measure_initial_run,
    measure_splink,
)
from benchmarks.identity_truth import Clusters, GroundTruth, read_clusters, read_splink_clusters

THRESHOLD = "0.999"
MIN_F1 = 0.8
"""A run with a lower F1 is invalid, so its timing is not reported."""


def check_f1(directory: Path, tool_name: str, predicted: Clusters) -> None:
    if (f1 := GroundTruth.read_directory(directory).score_clusters(predicted).f1) < MIN_F1:
        raise RuntimeError(f"{tool_name} has F1 {f1:.3f} on {directory.name}, below {MIN_F1}")


def _format_with_cpu(timing: Timing) -> str:
    return f"{timing} ({timing.cpu_seconds:.1f} CPU s)"


def _format_growth(timing: Timing, baseline: Timing) -> str:
    time_ratio, memory_ratio = timing.seconds / baseline.seconds, timing.peak_mb / baseline.peak_mb
    return f"{time_ratio:.1f}x time, {memory_ratio:.1f}x memory"


def compare_with_splink(directory: Path, row_count: int, round_count: int) -> Timing:
    records_path, changed_path = directory / "records.csv", directory / "changed.csv"
    measure_initial_run(records_path)  # fills the Jinja bytecode cache
    initial_run, incremental_run, splink_run = measure_interleaved(
        lambda: measure_initial_run(records_path),
        lambda: measure_process(build_command(changed_path)),
        lambda: measure_splink(changed_path, THRESHOLD),
        round_count=round_count,
    )
    check_f1(directory, "sync-contracts", read_clusters(OUTPUT_DIR))
    check_f1(directory, "Splink", read_splink_clusters(SPLINK_OUTPUT_DIR / f"{THRESHOLD}.csv"))
    for label, timing, target in [
        (f"`identity`, {row_count:,} companies", initial_run, "no slower"),
        ("the next run, 1% of rows changed", incremental_run, "3x"),
    ]:
        ratio = f"{splink_run.seconds / timing.seconds:.2f}x"
        print_row(
            label,
            _format_with_cpu(timing),
            f"Splink: {_format_with_cpu(splink_run)}",
            ratio,
            target,
        )
    return initial_run


def compare_with_baseline(
    label: str, directory: Path, file_name: str, baseline: Timing, target: str
) -> None:
    timing = measure_initial_run(directory / file_name)
    check_f1(directory, "sync-contracts", read_clusters(OUTPUT_DIR))
    print_row(
        label,
        _format_with_cpu(timing),
        f"the baseline run: {baseline}",
        _format_growth(timing, baseline),
        target,
    )


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--rows", type=int, default=200_000)
    parser.add_argument("--scale", action="store_true", help="also run ten times the rows")
    options = parser.parse_args()
    row_count = options.rows
    directory = generate_dataset(row_count, with_variants=True)
    baseline = compare_with_splink(directory, row_count, options.rounds)
    label = f"`identity`, {row_count // 4:,} of them on one domain"
    compare_with_baseline(label, directory, "one_domain.csv", baseline, "about 1x")
    if options.scale:
        label = f"`identity`, {row_count * 10:,} companies"
        compare_with_baseline(
            label, generate_dataset(row_count * 10), "records.csv", baseline, "about 10x"
        )


if __name__ == "__main__":
    main()
