import sys

import pytest

from ipaas.builders import (
    TOKENS,
    build_contract,
    build_export,
    build_make_blueprint,
    build_n8n_workflow,
    check_document,
    list_findings,
    load_cases,
)
from sync_contracts.ipaas.n8n.nodes import parse_node
from sync_contracts.ipaas.n8n.schedules import compute_max_interval_minutes
from sync_contracts.ipaas.rules import RULES
from sync_contracts.rules.registry import load_rules

CASES = list(load_cases())
MINUTES_PER_DAY = 24 * 60


def get_platform(case):
    return "n8n" if "n8n" in case else "make"


@pytest.mark.parametrize(
    "case", CASES, ids=lambda case: f"{case['rule']} {get_platform(case)}: {case['name']}"
)
def test_case_produces_expected_findings_and_status(case, tmp_path):
    result = check_document(tmp_path, build_export(case), build_contract(case))
    checks = [check for check in result.build_checks() if check.rule_id == case["rule"]]
    assert list_findings(result, case["rule"]) == case.get("finds", [])
    if case.get("applies") is False:
        assert checks == []
        return
    (check,) = checks
    assert check.examined > 0 or check.status != "PASS"
    for count_name in {"examined", "skipped"} & case.keys():
        assert getattr(check, count_name) == case[count_name]
    if "unchecked" in case:
        assert check.status == "NOT CHECKED"
        assert case["unchecked"] in check.reason
    else:
        assert check.status == min((item[:4] for item in case.get("finds", [])), default="PASS")
    assert len({finding.finding_id for finding in result.findings}) == len(result.findings)


@pytest.mark.parametrize(
    "rule_id", [rule.id for rule in load_rules().values() if rule.family == "IX"]
)
def test_injected_fault_turns_pass_into_finding(rule_id, tmp_path):
    def run_rule(case):
        result = check_document(tmp_path, build_export(case), build_contract(case))
        (check,) = (check for check in result.build_checks() if check.rule_id == rule_id)
        return check.status, len(list_findings(result, rule_id))

    (case,) = (case for case in CASES if case["rule"] == rule_id and "plant" in case)
    assert run_rule(case) == ("PASS", 0)
    mutation, steps = case["plant"], list(case["n8n"])
    if "step" in mutation:
        steps[mutation["step"]] = steps[mutation["step"]] | mutation["set"]
    faulty_case = case | {"n8n": steps, "top": mutation.get("top", {})}
    assert run_rule(faulty_case) in {("FAIL", 1), ("WARN", 1)}


def test_every_rule_has_positive_and_negative_cases_per_platform():
    checked_cases = [case for case in CASES if not {"unchecked", "applies"} & case.keys()]
    covered = {(case["rule"], get_platform(case), "finds" in case) for case in checked_cases}
    expected = {
        (rule_id, platform, has_findings)
        for rule_id in RULES
        for platform in ("n8n", "make")
        for has_findings in (True, False)
    }
    assert expected - covered == {("IX06", "make", True), ("IX06", "make", False)}


@pytest.mark.parametrize("kind", TOKENS)
def test_token_is_detected_in_notes_and_metadata(kind, tmp_path):
    text = f"key:\n{'123456789' * (kind == 'telegram')}{TOKENS[kind]}"
    nodes = [{"is": "set"}, {"is": "stickyNote", "name": "Note", "with": {"content": text}}]
    assert list_findings(check_document(tmp_path, build_n8n_workflow(nodes)), "IX05") == [
        "FAIL Note"
    ]
    assert list_findings(
        check_document(tmp_path, build_make_blueprint([{"is": "util:Sleep"}], notes=[text])), "IX05"
    ) == ["FAIL Case"]


def test_node_without_parameters_prevents_pass(tmp_path):
    nodes = [{"is": "slack", "retryOnFail": True}, {"is": "hubspot", "with": None}]
    checks = {
        check.rule_id: check
        for check in check_document(tmp_path, build_n8n_workflow(nodes)).build_checks()
    }
    statuses = [checks[rule].status for rule in ("IX01", "IX05", "IX06", "IX07")]
    assert statuses == ["WARN", "NOT CHECKED", "NOT CHECKED", "NOT CHECKED"]
    assert '"hubspot"' in checks["IX01"].reason


def build_schedule_node(*intervals):
    return {
        "type": "n8n-nodes-base.scheduleTrigger",
        "parameters": {"rule": {"interval": [*intervals]}},
    }


def build_cron_node(expression):
    return build_schedule_node({"field": "cronExpression", "expression": expression})


def build_legacy_node(kind, **parameters):
    return {"type": f"n8n-nodes-base.{kind}", "parameters": parameters}


@pytest.mark.parametrize(
    ("node", "expected_minutes"),
    [
        (build_schedule_node({"field": "minutes"}), 5),
        (build_schedule_node({"field": "hours", "hoursInterval": 6}), 360),
        (build_schedule_node({"triggerAtHour": 9}, {"triggerAtHour": 21}), 720),
        (build_schedule_node({"field": "weeks", "triggerAtDay": [1, 4]}), 4 * MINUTES_PER_DAY),
        (build_schedule_node({"field": "months"}), 31 * MINUTES_PER_DAY),
        (build_cron_node("*/15 * * * *"), 15),
        (build_cron_node("0 */45 * * * *"), 45),
        (build_cron_node("0 9-17 * * MON-FRI"), 2 * MINUTES_PER_DAY + 16 * 60),
        (build_cron_node("0 0 1,15 * *"), 17 * MINUTES_PER_DAY),
        (build_cron_node("0 0 30 2 *"), None),
        (build_cron_node("whenever"), None),
        (build_cron_node("0 0 12 ? * SUN"), 7 * MINUTES_PER_DAY),
        (build_cron_node("0 0 */10 * MON"), 7 * MINUTES_PER_DAY),
        (build_cron_node("0 0 1-31 * MON"), 7 * MINUTES_PER_DAY),
        (build_cron_node("0 9-9/2 * * *"), MINUTES_PER_DAY),
        (build_cron_node("0 0 L * *"), None),
        (build_cron_node("0 0 * * MON#2/2"), None),
        (build_cron_node("0-60 * * * *"), None),
        (build_legacy_node("cron", triggerTimes={"item": [{"mode": "everyX"}]}), 120),
        (build_legacy_node("cron", triggerTimes={"item": [{"hour": 8}]}), MINUTES_PER_DAY),
        (build_legacy_node("interval", interval=10, unit="minutes"), 10),
        (build_legacy_node("airtableTrigger", pollTimes={"item": [{"mode": "everyHour"}]}), 60),
    ],
)
def test_max_interval_is_computed_from_schedule(node, expected_minutes):
    assert compute_max_interval_minutes([parse_node(node, ())]) == expected_minutes


def test_call_count_is_linear_in_size_of_cyclic_graph(tmp_path):
    def count_calls(node_count):
        node_specs = [
            {"is": "webhook", "with": {"responseMode": "responseNode"}},
            {"is": "hubspot", "v": 2, "with": {"operation": "getAll"}, "continueOnFail": True},
            {"is": "if", "then": "n0"},
            {"is": "salesforce", "retryOnFail": True, "onError": "continueErrorOutput"},
            {"is": "httpRequest", "v": 4},
        ]
        nodes = [node_specs[index % 5] | {"name": f"n{index}"} for index in range(node_count)]
        for index in range(4, node_count, 5):
            nodes[index]["with"] = {"url": f"https://example.com?token={index}secret"}
        document = build_n8n_workflow([*nodes, {"is": "respondToWebhook"}])
        call_count = 0

        def record_call(*_):
            nonlocal call_count
            call_count += 1

        sys.setprofile(record_call)
        try:
            result = check_document(tmp_path, document)
        finally:
            sys.setprofile(None)
        assert len(list_findings(result, "IX05")) == node_count // 5
        return call_count

    assert count_calls(1000) < 4.2 * count_calls(250)


def test_token_in_multi_workflow_wrapper_is_reported_once(tmp_path):
    workflows = [build_n8n_workflow([{"is": "set"}], name=name) for name in ("First", "Second")]
    assert list_findings(check_document(tmp_path, {"data": workflows}), "IX05") == []
    document = {"data": workflows, "cursor": TOKENS["github"]}
    assert list_findings(check_document(tmp_path, document), "IX05") == ["FAIL First"]
    workflows[1]["meta"] = TOKENS["github"]
    assert list_findings(check_document(tmp_path, document), "IX05") == ["FAIL Second"]
