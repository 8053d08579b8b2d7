"""CA01, the gate and history, in one project that is built before and after a contract changes."""

import pytest

from contracts import get_header, make_flow_row
from sync_contracts.project.catalogue import read_flows, render_exposures_yaml

PARTS = ["sync_catalogue_results", "sync_lint_results", "sync_history_results"]


@pytest.fixture(scope="module")
def builds(create_project):
    """Return the project, its checks before the change, and the dbt run after it."""
    project = create_project()
    project.vars["sync_contracts_parts"] = PARTS
    flow = make_flow_row(
        "billing", inbound_webhook="yes", ack_p99_seconds="9", technical_owner="rota@example.com"
    )
    project.load_input("flow_inventory", [flow], get_header("flow_inventory"))
    project.build("+sync_catalogue")
    flows = read_flows(project.query("select * from sync_catalogue"))
    project.write("models/flows.yml", render_exposures_yaml(flows, (), is_example=False))
    project.build("+sync_gate")
    checks_before = project.read_checks()
    project.load_input(
        "flow_inventory", [flow | {"inbound_webhook": "no"}], get_header("flow_inventory")
    )
    run = project.run_dbt("build", "--select", "+tag:WH01", "--indirect-selection", "empty")
    assert run.success, run.output
    return project, checks_before, run


def get_statuses(checks, rule_id):
    return [check["status"] for check in checks if check["rule_id"] == rule_id]


def test_changed_contract_turns_ca01_pass_into_finding(builds):
    project, checks_before, _ = builds
    assert get_statuses(checks_before, "CA01") == ["PASS"]
    assert [row["flow_id"] for row in project.read_findings() if row["rule_id"] == "CA01"] == [
        "billing"
    ]


def test_finding_ends_when_its_rule_stops_applying(builds):
    project, checks_before, run = builds
    assert get_statuses(checks_before, "WH01") == ["WARN"]
    assert get_statuses(project.read_checks(), "WH01") == []
    assert run.statuses["WH01"] == "pass"
    history = project.query("select state from sync_finding_history where rule_id = 'WH01'")
    assert history == [{"state": "ended"}]


def test_summary_gate_and_flow_status_report_skipped_rows(builds):
    project, _, run = builds
    assert "sync_contracts: WARN with skipped rows (checks:" in run.output
    assert "SKIP   MP02 billing: 0 examined, 1 skipped" in run.output
    gate = project.query("select examined, skipped from sync_gate where rule_id = 'MP02'")
    assert gate == [{"examined": 0, "skipped": 1}]
    (flow,) = project.query("select checks_with_skips from sync_flow_status")
    assert flow["checks_with_skips"] == sum(check["skipped"] > 0 for check in project.read_checks())


def test_catalogue_redacts_email_addresses(builds):
    page = (builds[0].directory / "models" / "flows.yml").read_text()
    assert "Finance / [hidden]" in page
    assert "example.com" not in page
