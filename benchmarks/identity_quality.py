"""The identity command's accuracy, compared with Splink at its best threshold."""

import argparse
from pathlib import Path

from benchmarks.common import ROOT, print_row
from benchmarks.identity_runs import (
    OUTPUT_DIR,
    SPLINK_OUTPUT_DIR,
    generate_dataset,
    measure_initial_run,
    measure_splink,
)
from benchmarks.identity_truth import (
    GroundTruth,
    read_clusters,
    read_proposals,
    read_splink_clusters,
)

F1_TARGETS = {
    "fodors_zagats": "0.97",
    "patstat_nl": "0.95",
    "forbes_companies": "0.89",
    "febrl3_persons": "0.95",
    "generated_200000": "0.97",
}
THRESHOLDS = (
    *("0.001", "0.01", "0.1", "0.3", "0.5", "0.7"),
    *("0.9", "0.97", "0.99", "0.999", "0.9999", "0.99999"),
)


def _format_precision(labels: list[bool]) -> str:
    return f"{sum(labels) / len(labels):.3f} of {len(labels):,}" if labels else "none"


def print_quality(directory: Path) -> None:
    measure_initial_run(directory / "records.csv")
    measure_splink(directory / "records.csv", *THRESHOLDS)
    truth = GroundTruth.read_directory(directory)
    splink_scores = {
        threshold: truth.score_clusters(
            read_splink_clusters(SPLINK_OUTPUT_DIR / f"{threshold}.csv")
        )
        for threshold in THRESHOLDS
    }
    best_threshold = max(splink_scores, key=lambda threshold: splink_scores[threshold].f1)
    band_precisions = (
        f"{band} {_format_precision(truth.label_pairs(pairs))}"
        for band, pairs in read_proposals(OUTPUT_DIR).items()
    )
    print_row(
        f"matching, {directory.name}",
        truth.score_clusters(read_clusters(OUTPUT_DIR)),
        f"Splink at {best_threshold}: {splink_scores[best_threshold]}",
        f"precision: {', '.join(band_precisions)}",
        f"F1 {F1_TARGETS[directory.name]}" if directory.name in F1_TARGETS else "",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--data",
        type=Path,
        default=ROOT.parent / "shared" / "data" / "identity",
        help="has a subdirectory for each labelled set, with records.csv and truth.csv",
    )
    parser.add_argument("--rows", type=int, default=200_000, help="generated companies")
    options = parser.parse_args()
    truth_paths = sorted(options.data.glob("*/truth.csv"))
    if not truth_paths:
        print_row("matching, labelled sets", "", "", f"not run: none in {options.data}", "")
    for truth_path in truth_paths:
        print_quality(truth_path.parent)
    print_quality(generate_dataset(options.rows))


if __name__ == "__main__":
    main()
