"""`readback` compared with datacompy on polars, and the model compared with a plain full join."""

import json
from functools import partial
from pathlib import Path

from benchmarks import readback_warehouse
from benchmarks.commands import build_readback_arguments, check_readback_report
from benchmarks.common import (
    CLI,
    Timing,
    create_parser,
    format_count,
    install_peer,
    measure_interleaved,
    measure_process,
    print_row,
    print_time_ratio,
)
from benchmarks.readback_inputs import FLOW_ID, count_injected_faults, generate_inputs

WARMUP_ROW_COUNT = 1000


def measure_readback(row_count: int, scenario: str = "default") -> Timing:
    arguments = build_readback_arguments(row_count, scenario)
    field_map_path = generate_inputs(row_count, scenario) / "field_map.csv"
    timing = measure_process(
        [CLI, "readback", *arguments, "--map", field_map_path, "--flow", FLOW_ID]
    )
    check_readback_report(timing.stdout, count_injected_faults(row_count, scenario))
    return timing


def measure_datacompy(row_count: int) -> Timing:
    directory, script = generate_inputs(row_count), Path(__file__).with_name("readback_peer.py")
    python = install_peer("datacompy", "datacompy==1.0.2", "polars==1.41.2")
    timing = measure_process(
        [python, script, directory / "expected.csv", directory / "destination.csv"]
    )
    fault_counts = count_injected_faults(row_count)
    expected = {
        "missing": fault_counts["MISSING"],
        "extra": fault_counts["UNEXPECTED"] + fault_counts["DUPLICATE"],
        "different": fault_counts["VALUE_MISMATCH"] + fault_counts["VALUE_MISSING"],
    }
    if json.loads(timing.stdout) != expected:
        raise RuntimeError(f"Expected {expected} from datacompy, got {timing.stdout}")
    return timing


def compare_with_datacompy(row_count: int, round_count: int, target: str) -> Timing:
    timing, baseline = measure_interleaved(
        partial(measure_readback, row_count),
        partial(measure_datacompy, row_count),
        round_count=round_count,
    )
    speedup, memory_ratio = baseline.seconds / timing.seconds, timing.peak_mb / baseline.peak_mb
    label = f"`readback`, {format_count(row_count)} rows"
    result = f"{speedup:.1f}x, in {memory_ratio:.0%} of its memory"
    print_row(label, timing, f"datacompy: {baseline}", result, target)
    return timing


def benchmark_command(row_count: int, round_count: int, *, include_largest: bool) -> None:
    # The warm-up fills the Jinja bytecode cache and installs the peer.
    measure_readback(WARMUP_ROW_COUNT)
    measure_datacompy(WARMUP_ROW_COUNT)
    baseline = compare_with_datacompy(row_count, round_count, "2x")
    for scenario, description in (("wrong", "every row wrong"), ("mangled", "every key mangled")):
        label = f"`readback`, {format_count(row_count)} rows, {description}"
        timing = measure_readback(row_count, scenario)
        print_time_ratio(label, timing, "1% faults", baseline, "at most 5x")
    baseline = compare_with_datacompy(5 * row_count, round_count, "2.5x, in half its memory")
    if include_largest:
        print_time_ratio(
            f"`readback`, {format_count(20 * row_count)} rows",
            measure_readback(20 * row_count),
            f"{format_count(5 * row_count)} rows",
            baseline,
            "within 3 GB",
        )


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000, help="a multiple of 500")
    parser.add_argument("--largest", action="store_true", help="also 20x the rows (5 GB at 1M)")
    parser.add_argument("--only", choices=["files", "warehouse"])
    options = parser.parse_args()
    if options.only != "warehouse":
        benchmark_command(options.rows, options.rounds, include_largest=options.largest)
    if options.only != "files":
        readback_warehouse.benchmark_model(options.rows, options.rounds)


if __name__ == "__main__":
    main()
