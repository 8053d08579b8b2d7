"""Pairwise F1 of a clustering, and the precision of each band, against ground truth."""

import csv
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

BANDS = ("strong", "likely", "possible")

type Pair = tuple[str, str]


def _read_rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        yield from csv.DictReader(file)


def _build_key(row: Mapping[str, str], system_column: str, id_column: str) -> str:
    return f"{row[system_column]}:{row[id_column]}"


def _count_pairs(groups: Iterable[Hashable]) -> int:
    return sum(group_size * (group_size - 1) // 2 for group_size in Counter(groups).values())


class Clusters:
    """The connected components of `pairs`, as a union-find structure."""

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self._parents: dict[str, str] = {}
        for left, right in pairs:
            self._parents[self.find_root(left)] = self.find_root(right)

    def find_root(self, key: str) -> str:
        parents = self._parents
        while parents.setdefault(key, key) != key:
            parents[key] = parents[parents[key]]
            key = parents[key]
        return key


@dataclass(frozen=True)
class Score:
    """The numbers of true positive, predicted and ground-truth pairs."""

    correct_count: int
    predicted_count: int
    actual_count: int

    @property
    def f1(self) -> float:
        return 2 * self.correct_count / (self.predicted_count + self.actual_count)

    def __str__(self) -> str:
        precision, recall = (
            self.correct_count / max(self.predicted_count, 1),
            self.correct_count / self.actual_count,
        )
        return f"F1 {self.f1:.3f} (precision {precision:.3f}, recall {recall:.3f})"


@dataclass(frozen=True)
class GroundTruth:
    clusters: Mapping[str, str]
    labels: Mapping[Pair, bool] | None
    """If the ground truth is partial, only these labelled pairs are evaluated."""

    @classmethod
    def read_directory(cls, directory: Path) -> GroundTruth:
        records = _read_rows(directory / "truth.csv")
        clusters = {
            _build_key(row, "source_system", "source_id"): row["cluster"] for row in records
        }
        if not (directory / "labelled_pairs.csv").exists():
            return cls(clusters, None)
        labels = {}
        for row in _read_rows(directory / "labelled_pairs.csv"):
            left, right = (
                _build_key(row, f"source_system_{side}", f"source_id_{side}") for side in "lr"
            )
            labels[min(left, right), max(left, right)] = row["is_match"] == "1"
        return cls(clusters, labels)

    def score_clusters(self, predicted: Clusters) -> Score:
        if self.labels is None:
            return Score(
                correct_count=_count_pairs(
                    (predicted.find_root(key), cluster) for key, cluster in self.clusters.items()
                ),
                predicted_count=_count_pairs(map(predicted.find_root, self.clusters)),
                actual_count=_count_pairs(self.clusters.values()),
            )
        predicted_labels = [
            is_match
            for (left, right), is_match in self.labels.items()
            if predicted.find_root(left) == predicted.find_root(right)
        ]
        return Score(
            correct_count=sum(predicted_labels),
            predicted_count=len(predicted_labels),
            actual_count=sum(self.labels.values()),
        )

    def label_pairs(self, pairs: Iterable[Pair]) -> list[bool]:
        """Return whether each of `pairs` is a true match. Unlabelled pairs are omitted."""
        if self.labels is None:
            return [self.clusters[left] == self.clusters[right] for left, right in pairs]
        ordered_pairs = ((min(pair), max(pair)) for pair in pairs)
        return [self.labels[pair] for pair in ordered_pairs if pair in self.labels]


def read_proposals(output_directory: Path) -> dict[str, list[Pair]]:
    pairs_by_band: dict[str, list[Pair]] = {band: [] for band in BANDS}
    for row in _read_rows(output_directory / "identity_proposals.csv"):
        pair = (
            _build_key(row, "left_system", "left_id"),
            _build_key(row, "right_system", "right_id"),
        )
        pairs_by_band[row["band"]].append(pair)
    return pairs_by_band


def read_clusters(output_directory: Path) -> Clusters:
    """Return the clusters of the automatic links and the strong and likely proposals."""
    pairs_by_band = read_proposals(output_directory)
    mapped_rows = (
        row for row in _read_rows(output_directory / "identity_map.csv") if row["canonical_id"]
    )
    links = [
        (_build_key(row, "source_system", "source_id"), row["canonical_id"]) for row in mapped_rows
    ]
    return Clusters([*links, *pairs_by_band["strong"], *pairs_by_band["likely"]])


def read_splink_clusters(path: Path) -> Clusters:
    return Clusters((row["unique_id"], row["cluster_id"]) for row in _read_rows(path))


def read_source_systems(records_path: Path) -> list[str]:
    return sorted({row["source_system"] for row in _read_rows(records_path)})
