"""Seeded property tests: what the page predicts for pending decisions equals what a build makes.

Each test generates many independent cases, so that one build checks all of them.
"""

import random
from itertools import pairwise

import pytest

from harness import run_command, write_csv
from reviewing import get_canonical_ids, read_rows
from sync_contracts.identity.state import DECISION_COLUMNS, State
from sync_contracts.review.comparison import RECORD_FIELDS, compare_records
from sync_contracts.review.merge_preview import build_merge_preview
from sync_contracts.review.session import ReviewSession
from sync_contracts.review.sources import StateSource

CASE_COUNT = 60
SYSTEMS = ("crm", "erp", "billing", "support")
ANCHOR_SYSTEMS = SYSTEMS[:2]
# Few distinct times, so that ties are frequent. The first two are the same instant.
TIMESTAMPS = ("2026-06-01T09:00:00Z", "2026-06-01T11:00:00+02:00", "2026-06-01T10:00:00Z")


@pytest.fixture
def state(tmp_path):
    return State(tmp_path / "state")


def run_identity(state, records):
    directory = state.directory.parent
    run = run_command(
        *("identity", write_csv(directory / "records.csv", records)),
        *("--anchor", ",".join(ANCHOR_SYSTEMS), "--priority", "billing"),
        *("--state", state.directory, "--out", directory / "out"),
    )
    assert run.code in (0, 1), run.stderr


def open_session(state):
    session = ReviewSession(StateSource(state), "revops")
    session.load_initial_state()
    return session


def generate_cluster(rng, case_index):
    """Return 2 to 4 companies with the same domain, of which at least one is an anchor record."""
    systems = [rng.choice(ANCHOR_SYSTEMS), *rng.choices(SYSTEMS, k=rng.randint(1, 3))]
    rng.shuffle(systems)
    name = "".join(rng.choices("bcdfghklmnprstvz", k=9))
    return [
        {
            "source_system": system,
            "source_id": f"{case_index}-{record_index}",
            "name": name + rng.choice(("", " Ltd", " Inc")),
            "domain": f"{name}.example",
            "street": rng.choice(("", "n/a", "1 Mill Lane", "2 Quay Street")),
            "city": rng.choice(("", "Leeds", "Bristol")),
            "updated_at": rng.choice(("", "2026-03-01", "2026-04-01")),
        }
        for record_index, system in enumerate(systems)
    ]


def make_decision(records, decision, decided_at):
    row = {"decision": decision, "decided_by": "revops", "decided_at": decided_at}
    for side, record in zip(("left", "right"), records, strict=False):
        row |= {f"{side}_system": record["source_system"], f"{side}_id": record["source_id"]}
    return row


def generate_decision(rng, cluster):
    if rng.random() < 0.3:
        return make_decision(cluster[:1], rng.choice(("new", "undo")), rng.choice(TIMESTAMPS))
    decision = rng.choice(("accept", "reject", "unmerge", "undo"))
    return make_decision(rng.sample(cluster[:2], 2), decision, rng.choice(TIMESTAMPS))


def fetch_decisions(session, table_name):
    with session.require_index() as index:
        sql = f"select left_key, right_key, decision, decided_at from {table_name}"
        return sorted(map(tuple, index.fetch_rows(sql)))


def test_overlay_precedence_equals_model_precedence(state):
    rng = random.Random(1)
    clusters = [generate_cluster(rng, case_index) for case_index in range(CASE_COUNT)]
    records = [record for cluster in clusters for record in cluster]
    run_identity(state, records)
    session = open_session(state)
    decisions = []
    # Later rounds compete with decisions that are already in the ledger.
    for _ in range(3):
        decisions += [generate_decision(rng, cluster) for cluster in clusters for _ in range(3)]
        write_csv(state.decisions, decisions, DECISION_COLUMNS)
        predicted = fetch_decisions(session, "effective_decisions")
        run_identity(state, records)
        session.refresh_index()
        assert len(predicted) >= CASE_COUNT
        assert predicted == fetch_decisions(session, "applied_decisions")


def test_merge_preview_equals_model_survivorship(state):
    rng = random.Random(2)
    clusters = [generate_cluster(rng, case_index) for case_index in range(CASE_COUNT)]
    records = [record for cluster in clusters for record in cluster]
    # Two runs, so that the mint order differs from the record key order.
    run_identity(state, rng.sample(records, len(records) // 2))
    run_identity(state, records)
    decisions = [
        make_decision(pair, "accept", TIMESTAMPS[0])
        for cluster in clusters
        for pair in pairwise(cluster)
    ]
    write_csv(state.decisions, decisions, DECISION_COLUMNS)
    previews = []
    with open_session(state).require_index() as index:
        for cluster in clusters:
            left_key, right_key = (
                f"company|{record['source_system']}|||{record['source_id']}"
                for record in cluster[:2]
            )
            item = {"left_key": left_key, "right_key": right_key, "evidence": None}
            previews.append(build_merge_preview(index, compare_records(index, item)))

    run_identity(state, records)
    output_directory = state.directory.parent / "out"
    canonical_ids = get_canonical_ids(read_rows(output_directory / "identity_map.csv"))
    companies = read_rows(output_directory / "identity_companies.csv")
    companies_by_id = {row["canonical_id"]: row for row in companies}
    assert sum(len(preview.retired_ids) for preview in previews) > CASE_COUNT / 2
    for cluster, preview in zip(clusters, previews, strict=True):
        actual_ids = {canonical_ids["company", record["source_id"]] for record in cluster}
        assert actual_ids == {preview.surviving_id}
        assert set(preview.retired_ids) == {
            row["canonical_id"] for row in companies if row["merged_into"] == preview.surviving_id
        }
        company = companies_by_id[preview.surviving_id]
        assert {field: row[field] for field, row in preview.source_records_by_field.items()} == {
            field: company[field] for field in RECORD_FIELDS if company.get(field)
        }
