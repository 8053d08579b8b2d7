"""`sync-contracts restore` on an identity state directory."""

import csv
import shutil
from pathlib import Path

import pytest

from harness import run_command
from identity.runs import IdentityDirectory

RELEASED_DIRECTORY = Path(__file__).with_name("released")
"""The records and the ledger of release 0.1.0, in which crm 2 is deleted and crm 3 is erased."""


def read_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def get_reappeared_records(result):
    return [row["subject"] for row in result["findings"] if row["rule_id"] == "IR05"]


def get_statuses(directory):
    return {row["record_key"]: row["status"] for row in directory.read_output("map")}


@pytest.fixture(scope="module")
def initial_directory(tmp_path_factory):
    """Every tombstoned record is live in its source again. ID 7 is in two accounts."""
    directory = IdentityDirectory(tmp_path_factory.mktemp("restore"))
    records = read_rows(RELEASED_DIRECTORY / "records.csv")
    deleted = [
        {"source_system": "crm", "source_id": "7", "source_account": account, "is_deleted": "true"}
        for account in ("eu", "us")
    ]
    result = directory.write(records + deleted).run(
        "--restore", RELEASED_DIRECTORY / "identity_ledger.csv"
    )
    assert get_reappeared_records(result) == ["company/crm/2"]
    return directory


@pytest.fixture
def directory(initial_directory, tmp_path):
    return IdentityDirectory(shutil.copytree(initial_directory.path, tmp_path / "copy"))


def test_released_ledger_restores_identical_ids(initial_directory):
    events = read_rows(RELEASED_DIRECTORY / "identity_ledger.csv")
    expected = {row["record_key"]: row["canonical_id"] for row in events if row["canonical_id"]}
    assert {
        key: value for key, value in initial_directory.read_canonical_ids().items() if value
    } == expected
    assert initial_directory.read_output("ledger")[: len(events)] == events


def test_restore_removes_tombstone_and_records_decided_by(directory):
    ids, statuses = directory.read_canonical_ids(), get_statuses(directory)
    run = run_command(
        "restore", "CRM", "2", "--state", directory.state_directory, "--by", "Dana O'Neil"
    )
    assert (run.code, run.stdout) == (0, "Restored 0 crosswalk keys and 1 identity record.\n")
    assert get_reappeared_records(directory.run()) == []
    assert directory.read_canonical_ids() == ids
    assert statuses["company|crm|||2"] == "deleted"
    assert get_statuses(directory) == statuses | {"company|crm|||2": "linked"}
    event = directory.read_output("ledger")[-1]
    assert (event["event"], event["decided_by"]) == ("restore", "Dana O'Neil")
    assert event["decided_at"] == event["recorded_at"]


def test_record_that_is_still_deleted_gets_a_new_tombstone(directory):
    deleted = {"source_system": "crm", "source_id": "2", "is_deleted": "true"}
    directory.write([deleted]).run()
    assert run_command("restore", "crm", "2", "--state", directory.state_directory).code == 0
    directory.run()
    assert [row["event"] for row in directory.read_output("ledger")[-2:]] == ["restore", "delete"]


@pytest.mark.parametrize(
    ("system", "key", "reason"),
    [
        ("crm", "3", "was erased"),
        ("crm", "1", "no tombstone"),
        ("billing", "2", "no tombstone"),
        ("crm", "ulla@example.com", "no tombstone"),
        ("crm", "7", "several accounts"),
        ("crm", " ", "not blank"),
    ],
)
def test_rejected_restore_leaves_ledger_unchanged(directory, system, key, reason):
    ledger = directory.query("from sync_store__identity_ledger order by event_number")
    run = run_command("restore", system, key, "--state", directory.state_directory)
    assert run.code == 2
    assert reason in run.stderr
    assert "example.com" not in run.stdout + run.stderr
    assert directory.query("from sync_store__identity_ledger order by event_number") == ledger


def test_directory_without_a_database_is_an_error(tmp_path):
    run = run_command("restore", "crm", "2", "--state", tmp_path)
    assert (run.code, list(tmp_path.iterdir())) == (2, [])
    assert "State database not found" in run.stderr
