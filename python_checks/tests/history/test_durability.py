"""dbt's flags and a killed run remove no row from the history or the crosswalk."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from billing_project import configure_project, load_exports, read_crosswalk

pytestmark = pytest.mark.slow
PARTS_WITHOUT_INPUT = ["writer", "freshness", "feed"]
SOURCE_ROWS = ["mismatched pro", "deleted pro", "new pro"]
# Each killed run starts a dbt process, so the engines divide the two models that write state.
KILLED_MODELS = {"duckdb": "billing_plan", "postgres": "int_sync__finding_events"}


@pytest.fixture(scope="module")
def project(engine, create_project):
    if engine == "spark":
        pytest.skip("A Spark session cannot be shared with a process that is killed")
    project = create_project(engine)
    configure_project(project)
    project.vars["sync_contracts_parts"] += [f"sync_{part}_results" for part in PARTS_WITHOUT_INPUT]
    load_exports(project, SOURCE_ROWS, ["1 mismatched free", "2 deleted pro true"])
    project.build("+sync_gate")
    # Later exports omit the deleted record, so only the state tables record the deletion.
    load_exports(project, SOURCE_ROWS, ["1 mismatched free"])
    return project


def read_state(project):
    history = project.query("select * from sync_finding_history where rule_id in ('R2', 'R4')")
    links = read_crosswalk(project).items()
    return (
        {(row["finding_id"], row["state"], row["first_seen"]) for row in history},
        {(key, row["status"], row["destination_id"], row["first_seen"]) for key, row in links},
    )


def kill_dbt_at_model(project, model):
    """Send SIGKILL to dbt when it starts to build `model`."""
    arguments = ["run", "--select", "+sync_gate", "--no-use-colors", *project.arguments()]
    with subprocess.Popen(
        [Path(sys.executable).with_name("dbt"), *arguments],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
    ) as process:
        assert any("START" in line and f".{model} " in line for line in process.stdout)
        process.send_signal(signal.SIGKILL)
    assert process.returncode == -signal.SIGKILL


def test_rules_without_input_are_not_checked(project):
    rules = {"WR01", "WR02", "WR03", "WR04", "FR01", "FR02", "FR03"}
    checks = {(row["rule_id"], row["status"]) for row in project.read_checks()}
    assert {check for check in checks if check[0] in rules} == {
        (rule_id, "NOT CHECKED") for rule_id in rules
    }


def test_state_survives_partial_empty_killed_and_full_refresh_runs(project):
    state_before = read_state(project)
    assert len(state_before[0]) == 3
    assert {link[:2] for link in state_before[1]} == {
        ("mismatched", "matched"),
        ("deleted", "deleted"),
        ("new", "pending"),
    }

    project.build("billing_plan", "sync_history_results+,+sync_gate")
    empty_run = project.run_dbt("run", "--empty", "--select", "+sync_gate")
    assert empty_run.success, empty_run.output
    assert "PASS" not in {row["status"] for row in project.read_checks()}
    kill_dbt_at_model(project, KILLED_MODELS[project.engine])
    assert project.run_dbt("run", "--full-refresh", "--select", "+sync_gate").success

    assert read_state(project) == state_before
    # The key is unique in the destination, so the model repeats the pending create.
    plan = project.query("select reason from billing_plan order by key")
    assert [row["reason"] for row in plan] == ["tombstoned", "changed", "new"]


def test_newer_format_version_stops_the_run(project):
    project.query("insert into sync_store__crosswalk (format_version) values (3)")
    run = project.run_dbt("run", "--select", "stg_sync__crosswalk+")
    project.query("delete from sync_store__crosswalk where format_version = 3")
    assert "written by a later release" in run.output
    assert run.statuses["billing_plan"] == "skipped"
