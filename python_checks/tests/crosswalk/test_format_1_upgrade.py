"""A crosswalk and a history in format 1 are migrated without data loss."""

import shutil
import stat
from pathlib import Path

import pytest

from crosswalk.upgrade_inputs import (
    FILE_SECRET,
    FLOWS,
    KEY_TEMPLATES,
    LATER_RECORDS,
    configure_project,
    run_plan,
)
from harness import write_csv
from planner import read_csv

FIXTURES = Path(__file__).with_name("format_1")
STATE_TABLES = ("crosswalk", "finding_events", "runs", "hash_key")
COLUMN_TYPES = {
    "format_version": "integer",
    **dict.fromkeys(("revision", "opened_in", "failures", "checks", "findings"), "bigint"),
    **dict.fromkeys(("is_seen", "waived"), "boolean"),
    **dict.fromkeys(("first_seen", "last_seen", "last_verified", "changed_at"), "timestamp"),
    **dict.fromkeys(("ended_at", "run_at", "checked_at", "read_back_at"), "timestamp"),
}
# The flow `subscribers` does not run after the upgrade.
ACTIVE_FLOWS = ("accounts", "contacts")


def list_links(rows, *columns):
    """Return `columns` of each row that has a key, in an order that hashing does not change."""
    columns = ("entity", "status", "destination_id", "first_seen", *columns)
    return sorted([str(row[name]) for name in columns] for row in rows if row["source_id"])


def assert_no_write_is_repeated(flow_id, reasons):
    format_key = KEY_TEMPLATES[flow_id].format
    assert reasons[format_key("deleted")] == "tombstoned"
    # The reason depends on the age of the fixture.
    assert reasons[format_key("new")] in ("pending_create", "unconfirmed_create")


def test_file_is_migrated_by_a_plan_of_any_flow(tmp_path):
    path = Path(shutil.copyfile(FIXTURES / "crosswalk_file.csv", tmp_path / "crosswalk.csv"))
    original_state = read_csv(path)
    assert sum(row["source_id"].startswith("md5:") for row in original_state) == 24
    keys = []
    for flow_id in FLOWS:
        assert run_plan(tmp_path, flow_id, LATER_RECORDS).code == 0
        rows = read_csv(path)
        assert list_links(rows) == list_links(original_state)
        assert "md5:" not in path.read_text(encoding="utf-8")
        assert {row["format_version"] for row in rows} == {"2"}
        plan = read_csv(tmp_path / "out" / "plan.csv")
        assert_no_write_is_repeated(flow_id, {row["key"]: row["reason"] for row in plan})
        keys.append([row["source_id"] for row in rows])
    assert keys[0] == keys[1] == keys[2]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert FILE_SECRET not in path.read_text(encoding="utf-8")


def test_file_in_a_newer_format_stops_the_run(tmp_path):
    rows = [row | {"format_version": "3"} for row in read_csv(FIXTURES / "crosswalk_file.csv")]
    write_csv(tmp_path / "crosswalk.csv", rows)
    run = run_plan(tmp_path, "accounts", LATER_RECORDS)
    assert "crosswalk.csv was written by a later release" in run.stderr
    assert read_csv(tmp_path / "crosswalk.csv") == rows


def read_state(project):
    names = [f"sync_store__{name}" for name in STATE_TABLES]
    return {name: sorted(project.query(f"select * from {name}"), key=str) for name in names}


@pytest.fixture(scope="module")
def project(engine, create_project):
    project = create_project(engine)
    for name in STATE_TABLES:
        rows = read_csv(FIXTURES / f"{name}.csv")
        types = {column: COLUMN_TYPES.get(column, project.warehouse.text) for column in rows[0]}
        values = [[value or None for value in row.values()] for row in rows]
        project.warehouse.load(f"sync_store__{name}", types, values)
    configure_project(project, ACTIVE_FLOWS, LATER_RECORDS)
    project.vars["sync_contracts_now"] = "2026-05-04 09:45:00"
    return project


@pytest.fixture(scope="module")
def original_state(project):
    return read_state(project)


@pytest.fixture(scope="module")
def upgraded_state(project, original_state):
    project.build("+sync_gate")
    return read_state(project) | {
        name: project.query(f"select * from {name}")
        for name in ("sync_crosswalk", "sync_finding_history", "accounts_plan", "contacts_plan")
    }


def test_table_keeps_every_row_and_no_unsalted_hash(original_state, upgraded_state):
    before, after = original_state["sync_store__crosswalk"], upgraded_state["sync_store__crosswalk"]
    assert {row["status"] for row in before} >= {"matched", "deleted", "pending", "pending_removal"}
    columns = ("revision", "is_seen", "failures", "last_verified", "changed_at")
    migrated_links = list_links(after, *columns)
    assert [link for link in list_links(before, *columns) if link not in migrated_links] == []
    assert {row["format_version"] for row in after} == {2}
    for row in after:
        is_personal = row["source_id"] is not None and row["entity"] != "accounts"
        assert (row["source_id"] or "").startswith("hash:") == is_personal
        assert (row["secret_fingerprint"] is not None) == is_personal
    assert upgraded_state["sync_store__hash_key"] == original_state["sync_store__hash_key"]


def test_migrated_table_blocks_creates(upgraded_state):
    assert len(upgraded_state["sync_crosswalk"]) == 12 * len(FLOWS)
    tombstones = [row for row in upgraded_state["sync_crosswalk"] if row["status"] == "deleted"]
    assert sorted(row["entity"] for row in tombstones) == sorted(FLOWS)
    for flow_id in ACTIVE_FLOWS:
        reasons = {row["key"]: row["reason"] for row in upgraded_state[f"{flow_id}_plan"]}
        assert_no_write_is_repeated(flow_id, reasons)


def test_findings_keep_their_ids_and_first_seen(original_state, upgraded_state):
    for name in ("sync_store__finding_events", "sync_store__runs"):
        assert [row for row in original_state[name] if row not in upgraded_state[name]] == []
    events = sorted(original_state["sync_store__finding_events"], key=lambda row: row["revision"])
    expected = {(row["finding_id"], row["first_seen"]): row["state"] for row in events}
    for row in events:
        key = (row["finding_id"], row["first_seen"])
        if row["flow_id"] not in ACTIVE_FLOWS and expected[key] == "open":
            expected[key] = "unchecked"
    history = upgraded_state["sync_finding_history"]
    assert {(row["finding_id"], row["first_seen"]): row["state"] for row in history} == expected
    assert set(expected.values()) == {"open", "unchecked", "ended"}


@pytest.mark.slow
def test_empty_run_and_second_run_change_no_link_or_finding(engine, project, upgraded_state):
    if engine != "duckdb":
        pytest.skip("later runs migrate nothing, and test_durability.py runs them on Postgres")
    before = read_state(project)
    run = project.run_dbt("run", "--empty", "--select", "+sync_gate")
    assert run.success, run.output
    assert read_state(project) == before

    project.build("+sync_gate")
    after = read_state(project)
    for name in ("sync_store__finding_events", "sync_store__hash_key"):
        assert after[name] == before[name]
    keyed_before, keyed_after = (
        [row for row in state["sync_store__crosswalk"] if row["source_id"]]
        for state in (before, after)
    )
    assert keyed_after == keyed_before
