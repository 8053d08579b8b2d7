"""A crosswalk stores a personal key as a keyed hash, and never loses the tombstone of one."""

import hashlib
import shutil
import stat
from pathlib import Path

import pytest

from billing_project import CROSSWALK_COLUMNS
from crosswalk.upgrade_inputs import FILE_SECRET, INITIAL_RECORDS, LATER_RECORDS, run_plan
from harness import run_command, write_csv
from planner import read_csv
from runner_project import prefer_runner
from sample_rows import build_field, build_flow

FORMAT_1_FILE = Path(__file__).with_name("format_1") / "crosswalk_file.csv"


def compute_md5(text):
    return hashlib.md5(text.encode()).hexdigest()


@pytest.fixture(scope="module")
def hashed_crosswalk(tmp_path_factory):
    directory = tmp_path_factory.mktemp("hashed")
    assert run_plan(directory, "contacts", INITIAL_RECORDS).code == 0
    return directory / "crosswalk.csv"


def test_file_has_keyed_hashes_and_a_fingerprint_but_no_secret(hashed_crosswalk):
    rows = read_csv(hashed_crosswalk)
    inner_hash = compute_md5(f"{FILE_SECRET}md5:{compute_md5('deleted@example.com')}")
    tombstones = [row["source_id"] for row in rows if row["status"] == "deleted"]
    assert tombstones == [f"hash:{compute_md5(FILE_SECRET + inner_hash)}"]
    (fingerprint,) = {row["secret_fingerprint"] for row in rows}
    assert len(fingerprint) == 16
    text = hashed_crosswalk.read_text(encoding="utf-8")
    assert [part for part in (FILE_SECRET, "@", "md5:") if part in text] == []
    assert stat.S_IMODE(hashed_crosswalk.stat().st_mode) == 0o600


@pytest.mark.parametrize("flow_id", ["contacts", "accounts"])
def test_another_secret_stops_the_run(hashed_crosswalk, tmp_path, flow_id):
    path = Path(shutil.copyfile(hashed_crosswalk, tmp_path / "crosswalk.csv"))
    run = run_plan(tmp_path, flow_id, LATER_RECORDS, {"SYNC_CONTRACTS_HASH_KEY": "another"})
    assert run.code == 2
    assert "hashed with another secret" in run.stderr
    assert path.read_bytes() == hashed_crosswalk.read_bytes()
    assert list(tmp_path.glob("out/*")) == []


@pytest.fixture
def ci_environment(tmp_path):
    home = str(tmp_path / "home")
    return {"CI": "true", "SYNC_CONTRACTS_HASH_KEY": "", "XDG_CONFIG_HOME": home, "HOME": home}


def test_ci_without_a_secret_stops_before_hashing(tmp_path, ci_environment):
    run = run_plan(tmp_path, "contacts", INITIAL_RECORDS, ci_environment)
    assert run.code == 2
    assert "Set SYNC_CONTRACTS_HASH_KEY" in run.stderr
    assert not (tmp_path / "crosswalk.csv").exists()


def test_ci_without_a_secret_stops_before_migrating_another_flow(tmp_path, ci_environment):
    path = Path(shutil.copyfile(FORMAT_1_FILE, tmp_path / "crosswalk.csv"))
    run = run_plan(tmp_path, "accounts", LATER_RECORDS, ci_environment)
    assert run.code == 2
    assert "Set SYNC_CONTRACTS_HASH_KEY" in run.stderr
    assert path.read_bytes() == FORMAT_1_FILE.read_bytes()


def test_ci_needs_no_secret_for_plain_keys(tmp_path, ci_environment):
    plain_rows = [row for row in read_csv(FORMAT_1_FILE) if row["entity"] == "accounts"]
    path = write_csv(tmp_path / "crosswalk.csv", plain_rows)
    assert run_plan(tmp_path, "accounts", LATER_RECORDS, ci_environment).code == 0
    assert [(row["source_id"], row["secret_fingerprint"]) for row in read_csv(path)] == [
        (row["source_id"], "") for row in plain_rows
    ]


FLOW = build_flow("members", destination_unique="no")
EXPECTED_ROWS = [
    {"account_id": f"zqx_{name}", "plan": "pro"} for name in ("live", "deleted", "new")
]
RECORDS = [
    EXPECTED_ROWS[0] | {"id": "1", "archived": "false"},
    EXPECTED_ROWS[1] | {"id": "2", "archived": "true"},
]
# (the key's `pii` cell, the export). Only the first export has the deleted record.
PII_CHANGES = [("no", RECORDS), ("yes", RECORDS[:1]), ("no", RECORDS[:1])]


def build_field_map(pii):
    return [build_field(FLOW, "plan"), build_field(FLOW, "account_id", pii=pii)]


def assert_keys_stay_matched(runs):
    """Each run is its plan's rows, its current links, all stored rows and its findings."""
    for plan, links, stored_rows, findings in runs[1:]:
        assert {row["key"]: row["reason"] for row in plan} == {
            "zqx_live": "unchanged",
            "zqx_deleted": "tombstoned",
            "zqx_new": "pending_create",
        }
        assert sorted(row["status"] for row in links) == ["deleted", "matched", "pending"]
        assert [row for row in findings if row["rule_id"].startswith("XW")] == []
        assert "zqx" not in str(stored_rows)
    assert "zqx" in str(runs[0][2])


def test_file_keys_stay_matched_when_pii_changes(tmp_path):
    runs = []
    for pii, records in PII_CHANGES:
        result = run_command(
            *("plan", write_csv(tmp_path / "expected.csv", EXPECTED_ROWS)),
            write_csv(tmp_path / "destination.csv", records),
            *("--key=account_id", "--dest-id=id", "--flow=members", "--json"),
            *("--inventory", write_csv(tmp_path / "inventory.csv", [FLOW])),
            *("--map", write_csv(tmp_path / "map.csv", build_field_map(pii))),
            *("--crosswalk", tmp_path / "crosswalk.csv", "--out", tmp_path / "out"),
        ).json
        links = read_csv(tmp_path / "crosswalk.csv")
        runs.append((read_csv(tmp_path / "out" / "plan.csv"), links, links, result["findings"]))
    assert_keys_stay_matched(runs)


def configure_project(project, flow):
    project.load_input("flow_inventory", [flow])
    project.load_input("crosswalk", [], CROSSWALK_COLUMNS)
    project.load_table("expected", EXPECTED_ROWS)
    tables = "source('raw', 'expected'), source('raw', 'destination')"
    call = f"write_plan('members', {tables}, 'account_id', dest_id='id')"
    project.write_model("members_plan", f"{{{{ sync_contracts.{call} }}}}")
    project.vars["sync_contracts_write_plans"] = ["members_plan"]
    project.vars["sync_contracts_parts"] = ["sync_crosswalk_results"]


def build_project(project, pii, records):
    """Return the rows of one run, as assert_keys_stay_matched expects them."""
    project.load_input("field_map", build_field_map(pii))
    project.load_table("destination", records)
    project.build("+sync_crosswalk_results")
    relations = [
        *("members_plan", "sync_crosswalk", "sync_store__crosswalk"),
        "sync_crosswalk_results where row_type = 'finding'",
    ]
    return [project.query(f"select * from {relation}") for relation in relations]


def test_table_keys_stay_matched_when_pii_changes(create_project):
    project = prefer_runner(create_project())
    configure_project(project, FLOW)
    assert_keys_stay_matched([build_project(project, *change) for change in PII_CHANGES])


@pytest.mark.slow
def test_table_keys_are_hashed_when_the_pii_column_is_not_the_match_key(engine, create_project):
    """The migration reads each model's key column from dbt's graph, so this test needs dbt."""
    if engine == "spark":
        pytest.skip("three builds take Spark minutes")
    project = create_project(engine)
    configure_project(project, FLOW | {"match_key": "member_number"})
    runs = [build_project(project, *change) for change in PII_CHANGES[:2]]
    assert_keys_stay_matched(runs)

    project.query("update sync_store__hash_key set secret = 'another'")
    run = project.run_dbt("run", "--select", "stg_sync__crosswalk", "members_plan")
    assert "hashed with another secret" in run.output
    assert run.statuses["members_plan"] == "skipped"
    assert project.query("select * from sync_store__crosswalk") == runs[-1][2]
