"""Each case in cases/*.yml has a separate flow, so that one run checks all cases.

A case changes the clean contract with `flow`, `fields`, `tests` (by case; null leaves one out),
`attestations` and `waivers`, and may add `others`. `findings` is every finding for its flow, as
"RULE SEVERITY [field]". Its own rule must PASS if it finds nothing, unless `unchecked` gives part
of the reason, or `applies: no` says that it has no check. `examined` and `skipped` are its counts.
`plant` is one change that turns the case's PASS into a finding.
"""

from collections import Counter, defaultdict
from dataclasses import asdict
from operator import itemgetter
from pathlib import Path

import pytest
import yaml

from contracts import CASES, REFERENCE, get_header, make_field_row, make_flow_row, make_plan_row
from harness import ROOT, write_csv
from sync_contracts import runner
from sync_contracts.rules.registry import load_rules
from sync_contracts.runner.results import read_outcome

NOW = {"sync_contracts_now": "2027-01-05 23:59:00"}
WAIVER = {"reason": "Accepted.", "approver": "Finance", "expires_on": "2027-06-30"}
CASES_BY_RULE = {
    rule_id: cases
    for path in sorted(Path(__file__).with_name("cases").glob("*.yml"))
    for rule_id, cases in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items()
}
DECLARED_CASES = {
    f"{rule_id.lower()}_{index}": case | {"rule": rule_id}
    for rule_id, cases in CASES_BY_RULE.items()
    for index, case in enumerate(cases)
}


def generate_typo_cases(case):
    """Yield one copy of `case` for each typed cell that it sets, with a typo in that cell."""

    def generate_typos(file, cells):
        for column, value in cells.items():
            if value and REFERENCE[file, column]["kind"] not in ("text", "name"):
                yield cells | {column: value + "x"}

    if (flow := case.get("flow", {})) != "null":
        yield from (case | {"flow": cells} for cells in generate_typos("flow_inventory", flow))
    for first in case.get("fields", [])[:1]:
        yield from (
            case | {"fields": [item, *case["fields"][1:]]}
            for item in generate_typos("field_map", first)
        )
    for name, test in case.get("tests", {}).items():
        if test != "null":
            yield from (
                case | {"tests": {name: cells}} for cells in generate_typos("test_plan", test)
            )


def expects_finding(case):
    return any(finding.startswith(case["rule"]) for finding in case.get("findings", []))


TYPO_CASES = {
    f"{name}_typo_{index}": variant
    for name, case in DECLARED_CASES.items()
    if expects_finding(case) and case["rule"] != "WV01"
    for index, variant in enumerate(generate_typo_cases(case))
}


def plant_fault(case):
    """Return the case with its `plant` applied. A mapping for a list changes the first row."""
    ((key, change),) = case["plant"].items()
    if key == "tests":
        tests = case.get("tests", {})
        change = tests | {name: tests.get(name, {}) | cells for name, cells in change.items()}
    elif key == "flow":
        change = case.get("flow", {}) | change
    elif isinstance(change, dict):
        first, *others = case.get(key, [{}])
        change = [first | change, *others]
    return case | {key: change}


PLANTED_CASES = {
    f"{name}_planted": plant_fault(item) for name, item in DECLARED_CASES.items() if "plant" in item
}


def add_rows(files, name, case, object_name):
    """Append the rows of `case` to `files`. Its `others` share the object `object_name`."""
    object_cells = {"destination_object": object_name}
    if case.get("flow") != "null":
        files["flow_inventory"].append(make_flow_row(name, **object_cells | case.get("flow", {})))
    files["field_map"] += [
        make_field_row(name, **object_cells | cells) for cells in case.get("fields", [{}])
    ]
    tests = {} if "all" in case.get("tests", {}) else {test: {} for test in CASES}
    for test, cells in (tests | case.get("tests", {})).items():
        if cells != "null":
            files["test_plan"].append(make_plan_row(name, test, **cells))
    id_cells = {"flow_id": name, "rule_id": case.get("rule")}
    files["attestations"] += [id_cells | cells for cells in case.get("attestations", [])]
    for cells in case.get("waivers", []):
        resolved_cells = {column: value.replace("FLOW", name) for column, value in cells.items()}
        files["waivers"].append(id_cells | WAIVER | resolved_cells)
    for index, other in enumerate(case.get("others", [])):
        other_name = name if other.get("same_id") else f"{name}_other_{index}"
        add_rows(files, other_name, other, object_name)


@pytest.fixture(scope="module")
def files():
    rows = defaultdict(list)
    for name, case in (DECLARED_CASES | TYPO_CASES | PLANTED_CASES).items():
        add_rows(rows, name, case, name)
    return rows


def run_on_files(paths):
    inputs = {name: runner.InputFile(path, contract=True) for name, path in paths.items()}
    with runner.run_job(runner.Job(inputs, ("sync_lint_results",), vars=NOW)) as connection:
        outcome = read_outcome(connection)
        return [asdict(row) for row in outcome.findings], [asdict(row) for row in outcome.checks]


@pytest.fixture(scope="module")
def results(files, tmp_path_factory):
    """Return the runner's findings and checks, which are the reference for each dbt engine."""
    directory = tmp_path_factory.mktemp("cases")
    return run_on_files(
        {
            name: write_csv(directory / f"{name}.csv", rows, get_header(name))
            for name, rows in files.items()
        }
    )


@pytest.fixture(scope="module")
def checks(results):
    return {(check["rule_id"], check["flow_id"]): check for check in results[1]}


@pytest.mark.parametrize(
    "name", DECLARED_CASES, ids=lambda name: f"{name} {DECLARED_CASES[name]['name']}"
)
def test_case_gives_expected_findings_and_status(name, results, checks):
    case = DECLARED_CASES[name]
    expected = case.get("findings", [])
    findings = [finding for finding in results[0] if finding["flow_id"] == name]
    actual = []
    for finding in findings:
        label = f"{finding['rule_id']} {finding['severity']}{' waived' * finding['waived']}"
        actual.append(label if label in expected else f"{label} {finding['field']}")
    assert sorted(actual) == sorted(expected)
    assert case.get("message", "") in " ".join(finding["message"] for finding in findings)
    for rule_id, status in case.get("statuses", {}).items():
        assert checks.get((rule_id, name), {"status": "absent"})["status"] == status
    if case.get("applies") == "no":
        assert (case["rule"], name) not in checks
        return
    check = checks[case["rule"], name]
    if "unchecked" in case:
        assert check["status"] == "NOT CHECKED"
        assert case["unchecked"] in check["reason"]
    elif not expects_finding(case):
        assert check["status"] == "PASS"
    elif case.get("flow") != "null":
        assert check["examined"] + check["skipped"] > 0, "the finding is outside the rule's scope"
    for count in ("examined", "skipped"):
        if count in case:
            assert check[count] == int(case[count])


@pytest.mark.parametrize("name", PLANTED_CASES)
def test_planted_fault_turns_pass_into_finding(name, results, checks):
    rule_id = PLANTED_CASES[name]["rule"]
    before = checks[rule_id, name.removesuffix("_planted")]
    assert (before["status"], before["skipped"]) == ("PASS", 0)
    assert checks[rule_id, name]["status"] in ("FAIL", "WARN")
    assert (rule_id, name) in {(finding["rule_id"], finding["flow_id"]) for finding in results[0]}


def test_every_lint_rule_has_a_planted_fault():
    """CA01 needs a dbt manifest, so its case is in test_catalogue_rule.py."""
    families = {load_rules()[rule_id].family for rule_id in CASES_BY_RULE} | {"CA"}
    expected = {rule.id for rule in load_rules().values() if rule.family in families}
    models = ROOT.glob("models/lint/*/sync_rule_????.sql")
    expected |= {path.stem[-4:].upper() for path in models}
    assert {case["rule"] for case in PLANTED_CASES.values()} | {"CA01"} == expected


def test_no_check_passes_without_examining_a_row(checks):
    passing_checks = [check for check in checks.values() if check["status"] == "PASS"]
    assert min(check["examined"] for check in passing_checks) > 0
    assert all(check["reason"] for check in checks.values() if check["skipped"])


def test_typo_never_turns_finding_into_pass(checks):
    passing_checks = [
        flow_id
        for flow_id, case in TYPO_CASES.items()
        if checks[case["rule"], flow_id]["status"] == "PASS"
    ]
    assert len(TYPO_CASES) > 100
    assert passing_checks == []


def test_each_rule_has_negative_case_and_case_for_each_severity(checks):
    for rule_id in {rule_id for rule_id, _ in checks}:
        cases = [case for case in DECLARED_CASES.values() if case["rule"] == rule_id]
        assert any(not expects_finding(case) and "unchecked" not in case for case in cases), rule_id
        expected_labels = " ".join(
            finding for case in cases for finding in case.get("findings", [])
        )
        for severity in ("FAIL", "WARN"):
            assert (f"{rule_id} {severity}" in expected_labels) == (
                severity in load_rules()[rule_id].when
            ), rule_id


def test_findings_have_unique_ids_and_messages(results):
    findings = results[0]
    assert len({finding["finding_id"] for finding in findings}) == len(findings)
    assert all(finding["message"] and finding["subject"] for finding in findings)


def test_waiver_for_unknown_flow_gives_wv01(results):
    unknown_flow_findings = [
        finding for finding in results[0] if (finding["flow_id"] or "").endswith("_mistyped")
    ]
    assert [(finding["rule_id"], finding["subject"]) for finding in unknown_flow_findings] == [
        ("WV01", "RM02")
    ]


def test_waiver_subject_is_redacted_if_it_may_be_a_key(results):
    subjects = {finding["subject"] for finding in results[0] if finding["rule_id"] == "WV01"}
    assert {"ID01 0042", "R2 [hidden] 1", "R2 [hidden] 3", "(no rule) [hidden] 1"} <= subjects
    assert "+1415" not in str(results)


def test_attestation_for_unknown_flow_gives_ct06(results):
    unknown_flow_findings = [
        finding for finding in results[0] if finding["flow_id"] == "attested_unknown"
    ]
    assert [(finding["rule_id"], finding["field"]) for finding in unknown_flow_findings] == [
        ("CT06", "flow_id")
    ]


def assert_results_equal(results, reference):
    for rows, expected in zip(results, reference, strict=True):
        cells = itemgetter(*expected[0])
        left, right = Counter(map(cells, rows)), Counter(map(cells, expected))
        assert (left - right, right - left) == ({}, {})


def test_results_are_independent_of_column_order_and_letter_case(files, results, tmp_path):
    def uppercase_and_pad(row):
        return {
            column.upper(): f" {value if column == 'test_id' else value.upper()} "
            for column, value in row.items()
        }

    paths = {
        name: write_csv(
            tmp_path / f"{name}.csv",
            [uppercase_and_pad(row) for row in reversed(rows)],
            [column.upper() for column in reversed(get_header(name))],
        )
        for name, rows in files.items()
    }
    assert_results_equal(run_on_files(paths), results)


def test_dbt_results_equal_runner_results(engine, create_project, files, results):
    project = create_project(engine)
    project.vars |= NOW | {"sync_contracts_parts": ["sync_lint_results"]}
    for name, rows in files.items():
        project.load_input(name, rows, get_header(name))
    project.build("+sync_checks")
    assert_results_equal((project.read_findings(), project.read_checks()), results)
