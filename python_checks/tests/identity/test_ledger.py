"""The ledger in a host dbt project survives --empty, --full-refresh, export and SIGKILL."""

import csv
import signal
import subprocess
import sys

import pytest

from harness import run_command
from identity.runs import IDENTITY_SELECTOR, OUTPUT_SELECTORS, find_tables_containing

pytestmark = pytest.mark.slow

PERSON = {"entity": "person", "name": "Zebedee Forgetmenot", "email": "zeb@forgetmenot.example"}
RECORDS = [{"source_system": "crm", "source_id": name} for name in "zb"] + [
    {"source_system": system, "source_id": "p"} | PERSON for system in ("crm", "shop")
]
DECISION_DEFAULTS = {"left_system": "crm", "decided_by": "revops", "decided_at": "2026-03-14"}
MERGE = DECISION_DEFAULTS | {
    "decision": "accept",
    "left_id": "z",
    "right_system": "crm",
    "right_id": "b",
}
ERASURE = DECISION_DEFAULTS | {"decision": "erase", "left_id": "p"}
KILL_AFTER_APPEND_SCRIPT = """
import os, sys
from dbt.adapters.sql import SQLConnectionManager
from dbt.cli.main import cli

add_query = SQLConnectionManager.add_query

def add_and_kill(self, sql, *arguments, **options):
    result = add_query(self, sql, *arguments, **options)
    if "insert into" in sql and 'identity_ledger" (' in sql:
        os.kill(os.getpid(), 9)
    return result

SQLConnectionManager.add_query = add_and_kill
cli(sys.argv[1:])
"""


def read_ledger(project):
    return project.query("select * from sync_store__identity_ledger order by event_number")


def read_identity_map(project):
    return project.query("select * from identity_map order by record_key")


def configure_project(project, *extra_sources):
    sources = [{"records": "raw.records"}, {"decisions": "raw.decisions"}, *extra_sources]
    project.vars["sync_contracts_identity_sources"] = sources
    project.vars["sync_contracts_identity_anchors"] = ["crm"]
    project.load_table("records", RECORDS)
    project.load_table("decisions", [], list(MERGE))
    return project


@pytest.fixture(scope="module")
def project(create_project, engine):
    """State that only the ledger has: z was minted before b, and their accept row is removed."""
    project = configure_project(create_project(engine))
    project.load_table("records", RECORDS[:1])
    # The erasure test finds this row unless a build drops the table of a model that was renamed.
    project.warehouse.load(
        "int_identity__known", {"name": project.warehouse.text}, [[PERSON["name"]]]
    )
    project.build(*OUTPUT_SELECTORS)
    project.load_table("records", RECORDS)
    project.load_table("decisions", [MERGE])
    project.build(IDENTITY_SELECTOR)
    project.load_table("decisions", [], list(MERGE))
    methods = [(row["source_id"], row["match_method"]) for row in read_identity_map(project)]
    assert methods[:2] == [("b", "decision"), ("z", "anchor")]
    return project


def test_empty_build_and_full_refresh_preserve_ledger(project):
    before = read_ledger(project), read_identity_map(project)
    for flag in ("--empty", "--full-refresh"):
        run = project.run_dbt("run", flag, "--select", IDENTITY_SELECTOR)
        assert run.success, run.output
        assert read_ledger(project) == before[0]
    assert read_identity_map(project) == before[1]


def test_ledger_export_restores_identical_map(project, create_project, tmp_path):
    file = tmp_path / "identity_ledger.csv"
    export_run = run_command("ledger", file, *project.arguments())
    assert export_run.code == 0, export_run.stderr
    restored_project = configure_project(create_project("duckdb"), {"ledger": "raw.export"})
    with file.open(encoding="utf-8") as lines:
        restored_project.load_table("export", list(csv.DictReader(lines)))
    restored_project.build(*OUTPUT_SELECTORS)
    assert read_ledger(restored_project) == read_ledger(project)
    assert read_identity_map(restored_project) == read_identity_map(project)


def test_killed_erasure_completes_on_next_build_with_table_materialization(project):
    before = read_ledger(project)
    project.config["models"] = {"+materialized": "table", "+full_refresh": True}
    project.load_table("decisions", [ERASURE], list(MERGE))
    command = [
        sys.executable,
        "-c",
        KILL_AFTER_APPEND_SCRIPT,
        "run",
        "--select",
        "+int_identity__events",
    ]
    process = subprocess.run([*command, *project.arguments()], capture_output=True, text=True)
    assert process.returncode == -signal.SIGKILL, process.stdout
    assert read_ledger(project)[: len(before)] == before

    project.build(IDENTITY_SELECTOR)
    after = read_ledger(project)
    assert after[: len(before)] == before
    assert [row["event"] for row in after[len(before) :]] == ["decide", "erase", "erase"]
    assert find_tables_containing(project.warehouse, "forgetmenot") == [{"records"}]
