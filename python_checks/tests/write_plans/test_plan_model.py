"""The write plan as a model: one key for each case, on each engine."""

from itertools import count
from pathlib import Path

import pytest
import yaml

from runner_project import prefer_runner
from sample_rows import build_field, build_flow

CASES = yaml.safe_load(Path(__file__).with_name("plan_cases.yml").read_bytes())
DEFAULT_ROW = {
    **{"name": "Acme", "mrr": "10", "paying": "true", "status": "active", "tags": "a"},
    **{"renews": "2026-01-20", "seen": "2026-01-20T08:00:00Z", "region": "north"},
    **{"reason": "won", "version": "5", "notes": "ours"},
}
FLOWS = {
    "hubspot": build_flow("hubspot", removal_policy="archive", membership_contract="current"),
    "salesforce": build_flow(
        "salesforce",
        destination_system="Salesforce",
        creates_records="no",
        removal_policy="clear_fields",
        membership_contract="current",
    ),
}
FIELDS_BY_FLOW = {
    "hubspot": {
        "name": {"max_length": "10", "conflict_rule": "version", "version_field": "version"},
        "mrr": {"type": "currency", "unit_or_currency": "USD"},
        "paying": {"type": "boolean"},
        "status": {
            "type": "enum",
            "allowed_values": "active|past_due|none",
            "value_labels": "active=Active|past_due=Past due",
            "blank_policy": "skip_and_flag",
        },
        "tags": {"type": "multi_enum", "allowed_values": "a|b", "blank_policy": "clear"},
        "renews": {"type": "date", "blank_policy": "clear_on_explicit"},
        "seen": {"type": "datetime", "unit_or_currency": "Europe/Berlin"},
        "region": {
            "owner": "hubspot",
            "conflict_rule": "owner_wins",
            "blank_policy": "clear_on_explicit",
        },
        "reason": {"conflict_rule": "manual_review"},
        "notes": {"writer": "read_only"},
    },
    "salesforce": {
        "name": {"conflict_rule": "effective_time", "version_field": "seen"},
        "mrr": {"type": "number"},
        "paying": {"type": "boolean", "blank_policy": "clear"},
        "seen": {"type": "datetime"},
    },
}


def get_column_name(name):
    """The field `reason` collides with a plan column, so the plan prefixes it."""
    return "field_reason" if name == "reason" else name


def add_plan(project, name):
    cases, ids = CASES[name].items(), map(str, count(9000))
    source = [
        DEFAULT_ROW | {"account_id": key} | case["source"]
        for key, case in cases
        if "source" in case
    ]
    records = [
        DEFAULT_ROW | {"account_id": key, "id": next(ids)} | record
        for key, case in cases
        for record in case.get("records", [])
    ]
    absent_rows = [{"account_id": key} for key, case in cases if case.get("absent")]
    project.load_table(f"{name}_source", [*source, DEFAULT_ROW | {"account_id": " "}])
    project.load_table(f"{name}_destination", records)
    project.load_table(f"{name}_absent", absent_rows, ["account_id"])
    project.write_model(
        name,
        f"""{{{{ sync_contracts.write_plan(
            '{name}', source('raw', '{name}_source'), source('raw', '{name}_destination'),
            'account_id', dest_id='id', expected_absent=source('raw', '{name}_absent'),
        ) }}}}""",
    )


@pytest.fixture(scope="module")
def build_output(engine, create_project):
    project = prefer_runner(create_project(engine))
    project.load_input("flow_inventory", list(FLOWS.values()))
    fields = [
        build_field(FLOWS[flow_id], name, **cells)
        for flow_id in FLOWS
        for name, cells in FIELDS_BY_FLOW[flow_id].items()
    ]
    project.load_input("field_map", fields)
    approval = {"action": "Remove", "max_count": "1,000", "approver": "Sales operations"}
    approval |= {"flow_id": "salesforce", "expires_on": "31 Dec 2099"}
    update_approval = approval | {"flow_id": "hubspot", "action": "update"}
    project.load_input("approvals", [approval, update_approval])
    for name in FLOWS:
        add_plan(project, name)
    project.vars["sync_contracts_write_plans"] = list(FLOWS)
    project.build("+sync_plan_results")
    plans = {name: project.query(f"select * from {name}") for name in FLOWS}
    return plans, project.query("select * from sync_plan_results")


@pytest.mark.parametrize(("name", "key"), [(name, key) for name in CASES for key in CASES[name]])
def test_key_has_the_expected_action_and_values(build_output, engine, name, key):
    if (engine, key) == ("spark", "escaped_null"):
        pytest.skip("a Hive text table stores this marker as a null")
    case = CASES[name][key]
    rows = [row for row in build_output[0][name] if row["key"] == key]
    assert [f"{row['action']} {row['reason']}" for row in rows] == (
        [case["plan"]] if "plan" in case else []
    )
    for row in rows:
        writes = case.get("writes", {})
        assert row["changed_fields"] == (";".join(sorted(writes)) or None)
        values = writes | case.get("keeps", {})
        assert {name: row[get_column_name(name)] for name in values} == values
        assert row["destination_id"] == case.get("ids", row["destination_id"])


def test_only_owned_fields_are_columns(build_output):
    columns = {name for name in build_output[0]["hubspot"][0] if not name.startswith("sync_")}
    owned_columns = {get_column_name(name) for name in FIELDS_BY_FLOW["hubspot"] if name != "notes"}
    assert columns == owned_columns | {
        "key",
        "destination_id",
        "action",
        "reason",
        "changed_fields",
    }


def test_each_exception_is_one_finding(build_output):
    plans, results = build_output
    findings = [
        (row["flow_id"], row["code"], row["subject"])
        for row in results
        if row["row_type"] == "finding"
    ]
    assert sorted(findings) == sorted(
        (name, row["reason"].upper(), row["key"] or "account_id")
        for name in plans
        for row in plans[name]
        if row["action"] == "exception"
    )
    assert ("hubspot", "BLANK_KEY", "account_id") in findings
