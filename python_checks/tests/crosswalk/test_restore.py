"""`sync-contracts restore` with a flow: on a crosswalk file, and in a dbt project."""

import shutil
from dataclasses import dataclass

import pytest

from contracts import get_header, make_field_row, make_flow_row
from harness import run_command, write_csv
from identity.runs import IdentityDirectory
from identity.scenarios import COLUMNS
from planner import read_csv

ADDRESSES = [f"{name}@example.com" for name in ("ada", "ben", "cyd", "dee")]
RESTORED, ERASED, DELETED, LIVE = ADDRESSES
FLOW = make_flow_row(
    "signups",
    destination_object="contact",
    match_key="email",
    creates_records="yes",
    destination_unique="no",
)
FIELDS = [
    make_field_row("signups", destination_object="contact", destination_field="plan"),
    make_field_row("signups", destination_object="contact", destination_field="email", pii="yes"),
]
EXPECTED = [{"email": address, "plan": "free"} for address in ADDRESSES]
DESTINATION = [
    row | {"id": str(number), "archived": str(row["email"] != LIVE).lower()}
    for number, row in enumerate(EXPECTED, start=1)
]
RECORDS = [
    {"source_system": "hubspot", "entity": "person", "source_id": row["id"]}
    | {"is_deleted": row["archived"]}
    for row in DESTINATION
]
ERASURE = {"left_system": "hubspot", "left_id": "2", "decision": "erase", "decided_by": "privacy"}
ERASURE |= {"decided_at": "2026-03-01"}
SECRET = {"SYNC_CONTRACTS_HASH_KEY": "the secret of these tests"}


def run_plan(directory):
    """Return each key's action."""
    options = [f"--{name}={name}.csv" for name in ("inventory", "map", "crosswalk")]
    options += ["--key=email", "--email-keys", "--dest-id=id", "--flow=signups", "--out=plan"]
    run = run_command(
        "plan", "expected.csv", "destination.csv", *options, cwd=directory, env=SECRET
    )
    assert run.code in (0, 1), run.stderr
    return {row["key"]: row["action"] for row in read_csv(directory / "plan" / "plan.csv")}


def run_restore(directory, key, environment=SECRET):
    options = [f"--{name}={name}.csv" for name in ("inventory", "map", "crosswalk")]
    options += ["--state=state", "--by=Dana"]
    return run_command("restore", "signups", key, *options, cwd=directory, env=environment)


@pytest.fixture(scope="module")
def template_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("restore")
    write_csv(directory / "inventory.csv", [FLOW], get_header("flow_inventory"))
    write_csv(directory / "map.csv", FIELDS, get_header("field_map"))
    write_csv(directory / "expected.csv", EXPECTED)
    write_csv(directory / "destination.csv", DESTINATION)
    assert "create" not in run_plan(directory).values()
    IdentityDirectory(directory).write(RECORDS, [ERASURE]).run()
    return directory


@pytest.fixture
def directory(template_directory, tmp_path):
    return shutil.copytree(template_directory, tmp_path / "copy")


def test_restore_allows_a_create_of_only_the_restored_key(directory):
    run = run_restore(directory, RESTORED.upper())
    assert (run.code, run.stdout) == (0, "Restored 1 crosswalk key and 1 identity record.\n")
    rows = {row["destination_id"]: row for row in read_csv(directory / "crosswalk.csv")}
    assert [rows[number]["status"] for number in "1234"] == [
        *("restored", "deleted", "deleted", "matched")
    ]
    assert (rows["1"]["restored_by"], rows["1"]["restored_ids"]) == ("Dana", "1")
    assert rows["1"]["restored_at"] == rows["1"]["changed_at"] != ""
    assert "example.com" not in str(rows).lower()
    actions = run_plan(directory)
    assert [actions[key] for key in ADDRESSES[:3]] == ["create", "exception", "exception"]


@pytest.mark.parametrize(
    ("key", "environment", "reason"),
    [
        (ERASED, SECRET, "was erased"),
        (LIVE, SECRET, "no tombstone"),
        (RESTORED, {"SYNC_CONTRACTS_HASH_KEY": "another"}, "another secret"),
    ],
)
def test_rejected_restore_changes_no_file(directory, key, environment, reason):
    def read_state():
        ledger = IdentityDirectory(directory).query(
            "from sync_store__identity_ledger order by event_number"
        )
        return ledger, (directory / "crosswalk.csv").read_bytes()

    state_before = read_state()
    run = run_restore(directory, key, environment)
    assert (run.code, read_state()) == (2, state_before)
    assert reason in run.stderr
    assert key not in run.stdout + run.stderr


@dataclass(frozen=True)
class ProjectRuns:
    commands: dict
    revisions: list
    events: list
    actions: dict
    files_with_key: list


@pytest.fixture(scope="module")
def project_runs(create_project, engine):
    if engine == "spark":
        pytest.skip("The command's process cannot reach this process's Spark session")
    project = create_project(engine)
    project.load_input("flow_inventory", [FLOW], get_header("flow_inventory"))
    project.load_input("field_map", FIELDS, get_header("field_map"))
    project.load_input("identity_decisions", [ERASURE], COLUMNS["decisions"])
    project.load_table("expected", EXPECTED)
    project.load_table("destination", DESTINATION)
    project.load_table("records", RECORDS)
    tables = "source('raw', 'expected'), source('raw', 'destination')"
    call = f"sync_contracts.write_plan('signups', {tables}, 'email', dest_id='id', email_keys=true)"
    project.write_model("signups_plan", f"{{{{ {call} }}}}")
    project.vars.update(
        sync_contracts_write_plans=["signups_plan"],
        sync_contracts_identity_sources=[{"records": "raw.records"}],
    )
    project.build("+signups_plan", "+identity_ledger")
    commands = {
        key: run_command("restore", "signups", key, "--by=Dana", *project.arguments())
        for key in (ERASED, RESTORED)
    }
    files = [path for path in project.directory.glob("[lt]*/**/*") if path.is_file()]
    files_with_key = [path for path in files if RESTORED.encode() in path.read_bytes()]
    revisions = project.query("select * from sync_store__crosswalk where status = 'restored'")
    events = project.query("select * from identity_ledger where event = 'restore'")
    project.build("signups_plan", "int_identity__incoming_records")
    actions = {row["key"]: row["action"] for row in project.query("select * from signups_plan")}
    return ProjectRuns(commands, revisions, events, actions, files_with_key)


def test_project_restore_is_recorded_in_the_crosswalk_and_the_ledger(project_runs):
    run = project_runs.commands[RESTORED]
    assert (run.code, run.stdout) == (0, "Restored 1 crosswalk key and 1 identity record.\n")
    assert [(row["restored_by"], row["restored_ids"]) for row in project_runs.revisions] == [
        ("Dana", "1")
    ]
    assert [(row["decided_by"], row["record_key"]) for row in project_runs.events] == [
        ("Dana", "person|hubspot|||1")
    ]
    assert project_runs.actions[RESTORED] == "create"
    assert project_runs.files_with_key == []


def test_project_restore_does_not_clear_an_erasure(project_runs):
    run = project_runs.commands[ERASED]
    assert run.code == 2
    assert "was erased" in run.stderr
    assert ERASED not in run.stdout + run.stderr
    assert project_runs.actions[ERASED] == project_runs.actions[DELETED] == "exception"
