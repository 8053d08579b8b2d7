"""Generated companies: equal scores on all engines, precision, and a bounded pair count."""

from collections import Counter
from dataclasses import asdict
from itertools import combinations

import pytest
from benchmarks.identity_data import generate_records

from matcher import Matcher
from runner_project import prefer_runner

COMPANIES = generate_records(1500, seed=7)
OUTLET_NAMES = [f"Quillo {''.join(letters)}" for letters in combinations("abcdefghijkl", 5)][:510]
CHAIN_NAMES = OUTLET_NAMES + ["Quillo"] * 490
RECORDS = {record.source_id: asdict(record.company) for record in COMPANIES} | {
    f"outlet{index}": {"name": name, "domain": "quillo.example"}
    for index, name in enumerate(CHAIN_NAMES)
}


@pytest.fixture(scope="module")
def get_matcher(create_project):
    matchers = {}

    def build_once(engine):
        if engine not in matchers:
            matchers[engine] = Matcher(prefer_runner(create_project(engine)))
            matchers[engine].match_records(RECORDS)
        return matchers[engine]

    return build_once


def test_scores_equal_those_on_duckdb(get_matcher, engine):
    if engine == "duckdb":
        pytest.skip("DuckDB is the reference for the other engines")
    assert get_matcher(engine).read_pairs() == get_matcher("duckdb").read_pairs()


@pytest.mark.parametrize(("band", "min_precision"), [("strong", 0.999), ("likely", 0.97)])
def test_band_reaches_minimum_precision(get_matcher, band, min_precision):
    cluster_by_key = {record.source_id: record.cluster for record in COMPANIES}
    pairs = [
        keys
        for keys, pair in get_matcher("duckdb").read_pairs().items()
        if pair["band"] == band and keys[0] in cluster_by_key
    ]
    correct_count = sum(
        cluster_by_key[left_key] == cluster_by_key.get(right_key) for left_key, right_key in pairs
    )
    assert len(pairs) > 200
    assert correct_count / len(pairs) >= min_precision


def test_comparisons_per_record_are_bounded_on_a_shared_domain(get_matcher):
    query = "select left_key, right_key from sync_store__identity_comparisons"
    pair_counts = Counter(
        key for row in get_matcher("duckdb").project.query(query) for key in row.values()
    )
    assert 0 < max(pair_counts.values()) < 30
