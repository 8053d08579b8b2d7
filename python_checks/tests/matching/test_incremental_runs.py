"""Incremental runs: which stored comparisons are recomputed, reused and deleted."""

import pytest

from matcher import MODEL_SELECTOR, Matcher

STATE_TABLES = ("sync_store__identity_features", "sync_store__identity_comparisons")
FIRST_RECORDS = {
    "unchanged-a": {"name": "Alder Tools", "domain": "alder.example"},
    "unchanged-b": {"name": "Alder Tools Ltd", "domain": "alder.example"},
    "edited-a": {"name": "Birch Foods", "domain": "birch.example"},
    "edited-b": {"name": "Birch Foods", "domain": "birch.example"},
    "unmatched": {"name": "Cedar Optics", "phone": "202 555 0101"},
    "deleted": {"entity": "person", "name": "Dana Zyxwick Elm", "email": "zyxwick@elm.example"},
    "retained": {"entity": "person", "name": "Dana Elm", "email": "dana@elm.example"},
    # This block uses a window of three records, so chain-03 and chain-08 are not compared.
    **{f"chain-{n:02}": {"name": "Fir Marine"} for n in range(12)},
}
DELETED_KEYS = {"deleted", "chain-04", "chain-05", "chain-06", "chain-07"}
SECOND_RECORDS = {
    key: record for key, record in FIRST_RECORDS.items() if key not in DELETED_KEYS
} | {
    "edited-b": {"name": "Gorse Media", "domain": "gorse.example"},
    "added": {"name": "Cedar Optics Inc", "phone": "+1 202 555 0101"},
}


def read_batches(matcher):
    rows = matcher.project.query(f"select left_key, right_key, batch from {STATE_TABLES[1]}")
    return {(row["left_key"], row["right_key"]): row["batch"] for row in rows}


@pytest.fixture(scope="module")
def two_runs(create_project, engine):
    matcher = Matcher(create_project(engine))
    matcher.match_records(FIRST_RECORDS)
    first_pairs, first_batches = matcher.read_pairs(), read_batches(matcher)
    matcher.match_records(SECOND_RECORDS)
    return matcher, first_pairs, first_batches


def test_unchanged_pair_is_not_compared_again(two_runs):
    matcher, _, first_batches = two_runs
    keys = "unchanged-a", "unchanged-b"
    assert read_batches(matcher)[keys] == first_batches[keys] < max(read_batches(matcher).values())
    assert matcher.read_pairs()[keys]["band"] == "strong"


def test_edited_record_loses_its_proposal(two_runs):
    matcher, first_pairs, _ = two_runs
    assert ("edited-a", "edited-b") in first_pairs
    assert ("edited-a", "edited-b") not in matcher.read_pairs()


def test_new_record_is_compared_with_unmatched_record(two_runs):
    assert two_runs[0].read_pairs()["added", "unmatched"]["band"] == "strong"


def test_deletion_makes_new_neighbours_candidates(two_runs):
    matcher, first_pairs, _ = two_runs
    assert ("chain-03", "chain-08") not in first_pairs
    assert ("chain-03", "chain-08") in matcher.read_pairs()


def test_deleted_record_values_are_removed_from_state(two_runs):
    matcher, first_pairs, _ = two_runs
    assert ("deleted", "retained") in first_pairs
    for table in (*STATE_TABLES, "int_identity__features", "int_identity__scored_pairs"):
        rows = matcher.project.query(f"select * from {table}")
        assert rows
        assert "zyxwick" not in str(rows).lower(), table


@pytest.mark.slow
def test_incomplete_batch_is_reprocessed(two_runs):
    matcher = two_runs[0]
    if matcher.project.engine == "spark":
        pytest.skip("Spark tables do not support the DELETE that this test needs")
    pairs_before = matcher.read_pairs()
    matcher.project.query("delete from sync_store__identity_batches where batch = 2")
    matcher.project.build(MODEL_SELECTOR)
    pairs_after = matcher.read_pairs()
    assert pairs_after["added", "unmatched"] == pairs_before["added", "unmatched"]
    assert ("edited-a", "edited-b") not in pairs_after


@pytest.mark.slow
def test_empty_run_and_rerun_leave_state_unchanged(two_runs):
    matcher = two_runs[0]
    state_before = matcher.read_pairs(), read_batches(matcher)
    empty_run = matcher.project.run_dbt("run", "--empty", "--select", MODEL_SELECTOR)
    assert empty_run.success, empty_run.output
    matcher.project.build(MODEL_SELECTOR)
    assert (matcher.read_pairs(), read_batches(matcher)) == state_before
