import subprocess
import sys

import pytest

from contracts import (
    CASES,
    get_header,
    make_field_row,
    make_flow_row,
    make_plan_row,
    write_contracts,
)
from harness import ROOT, run_command, write_csv
from sync_contracts.rules.registry import load_rules


def run_lint(directory, *options, **files):
    paths = write_contracts(directory, **files)
    names = {name: name.replace("flow_", "").replace("_", "-") for name in paths}
    return run_command(
        "lint", *(f"--{names[name]}={path}" for name, path in paths.items()), *options
    )


def get_statuses(report):
    return {check["rule_id"]: (check["status"], check["reason"]) for check in report["checks"]}


def test_fail_finding_exits_1_and_prints_remedy(tmp_path):
    run = run_lint(tmp_path, flow_inventory=[make_flow_row("billing", match_key_kind="domain")])
    assert run.code == 1
    assert "FAIL ID01: 1 finding" in run.stdout
    assert "store the source's own ID" in run.stdout


def test_rules_that_read_a_missing_file_are_not_checked(tmp_path):
    flow = make_flow_row("billing", tier="1", tool="hightouch", removal_policy="archive")
    run = run_lint(tmp_path, "--json", flow_inventory=[flow])
    assert (run.code, run.json["findings"]) == (0, [])
    checks = get_statuses(run.json)
    field_map_rules = [*(f"FO0{n}" for n in range(1, 10)), "VL01", "BL01", "TP01"]
    test_plan_rules = ["RM03", "TP02", "TP03", "TP04"]
    assert {checks[rule] for rule in field_map_rules} == {
        ("NOT CHECKED", "There is no field map, or it has no rows.")
    }
    assert {checks[rule] for rule in test_plan_rules} == {
        ("NOT CHECKED", "There is no test plan, or it has no rows.")
    }
    assert checks["ID01"] == ("PASS", None)
    assert not checks.keys() & {"BL02", "ID06", "WH01"}


def test_blank_flow_id_gives_ct01_and_no_passing_check(tmp_path):
    report = run_lint(tmp_path, "--json", flow_inventory=[make_flow_row("a", flow_id="")] * 2).json
    assert [(row["rule_id"], row["field"]) for row in report["findings"]] == [
        ("CT01", "flow_id")
    ] * 2
    assert "PASS" not in {check["status"] for check in report["checks"]}


def test_email_address_in_cell_is_redacted(tmp_path):
    run = run_lint(
        tmp_path, "--json", flow_inventory=[make_flow_row("a", credential_owner="ops@example.com")]
    )
    assert [row["actual"] for row in run.json["findings"]] == ["[hidden]"]
    assert "example.com" not in run.stdout


def test_empty_inventory_exits_2(tmp_path):
    run = run_lint(tmp_path, flow_inventory=[])
    assert (run.code, run.stdout) == (2, "")
    assert f"{tmp_path / 'flow_inventory.csv'} has no rows" in run.stderr


def test_input_error_deletes_previous_json_output(tmp_path):
    result = tmp_path / "result.json"
    for invalid_path in (
        write_contracts(tmp_path / "empty", flow_inventory=[])["flow_inventory"],
        "no",
    ):
        assert (
            run_lint(tmp_path, "--json-out", result, flow_inventory=[make_flow_row("a")]).code == 0
        )
        assert result.exists()
        assert run_command("lint", "--inventory", invalid_path, "--json-out", result).code == 2
        assert not result.exists()


def test_json_output_cannot_overwrite_an_input(tmp_path):
    inventory = tmp_path / "flow_inventory.csv"
    run = run_lint(tmp_path, "--json-out", inventory, flow_inventory=[make_flow_row("a")])
    assert run.code == 2
    assert inventory.read_text().startswith("flow_id,")


def test_missing_column_error_names_file_and_column(tmp_path):
    columns = [name for name in get_header("flow_inventory") if name != "on_call"]
    path = write_csv(tmp_path / "flows.csv", [dict.fromkeys(columns, "x")], columns)
    run = run_command("lint", "--inventory", path)
    assert run.code == 2
    assert f"{path} has no column on_call" in run.stderr


@pytest.fixture
def lint_with_facts(tmp_path):
    def run_with_facts(*facts):
        rows = [dict(zip(("fact", "tool", "system", "value"), row, strict=True)) for row in facts]
        flows = [make_flow_row("a", peak_per_minute="1000"), make_flow_row("b", tool="Acme Sync")]
        return run_lint(
            tmp_path,
            "--json",
            f"--vendor-facts={write_csv(tmp_path / 'facts.csv', rows)}",
            flow_inventory=flows,
            field_map=[make_field_row("a"), make_field_row("b")],
            test_plan=[make_plan_row("a", case) for case in CASES],
        )

    return run_with_facts


def test_vendor_facts_override_and_extend_defaults(lint_with_facts):
    def get_findings(run):
        return [(row["rule_id"], row["flow_id"]) for row in run.json["findings"]]

    assert get_findings(lint_with_facts(("blanks", "other", "", "sent"))) == [
        ("CP01", "a"),
        ("TP01", "b"),
    ]
    overrides = (
        ("max_calls_per_minute", "", "HubSpot", "1,140"),
        ("blanks", "acme_sync", "", "Sent"),
    )
    assert get_findings(lint_with_facts(*overrides)) == [("BL01", "b"), ("TP01", "b")]


@pytest.mark.parametrize(("fact", "value"), [("max_batch", "5"), ("max_batch_size", "many")])
def test_invalid_vendor_fact_exits_2(lint_with_facts, fact, value):
    run = lint_with_facts((fact, "", "hubspot", value))
    assert run.code == 2
    assert "facts.csv has an unknown fact" in run.stderr
    assert f"the row for {fact}." in run.stderr


def test_explain_prints_rule_questions_and_cases():
    assert "hasUniqueValue" in run_command("explain", "id02").stdout
    assert "- Are removals guarded?" in run_command("explain", "MP04").stdout
    assert "See: There are three records" in run_command("explain", "key_format").stdout
    assert list(load_rules()["TP01"].cases) == CASES
    assert "Put right" in run_command("explain", "IX01").stdout


def test_explain_accepts_code_column_or_file():
    assert run_command("explain", "value_mismatch").stdout.startswith("R4: ")
    assert "One of: preserve, clear_on_explicit" in run_command("explain", "blank_policy").stdout
    assert "flow_inventory.runbook (optional)" in run_command("explain", "flow_inventory").stdout


def test_explain_rejects_unknown_rule_and_suggests_closest():
    run = run_command("explain", "F001")
    assert run.code == 2
    assert "FO01" in run.stderr


def test_explain_and_help_import_neither_dbt_nor_duckdb():
    for arguments in (["explain", "ID01"], ["lint", "--help"]):
        command = [sys.executable, "-X", "importtime", "-m", "sync_contracts", *arguments]
        imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        names = {line.split("|")[-1].strip() for line in imports.splitlines()}
        assert "click" in names
        assert not names & {"dbt", "duckdb"}


def test_every_rule_model_is_in_the_registry():
    registry = (ROOT / "macros" / "lint" / "get_lint_rules.sql").read_text(encoding="utf-8")
    models = {path.stem[-4:].upper() for path in ROOT.glob("models/lint/*/sync_rule_????.sql")}
    assert "ID01" in models
    assert [
        rule for rule in models if f"'{rule}':" not in registry or rule not in load_rules()
    ] == []


def test_lint_and_explain_accept_exactly_the_types_in_macros_types(tmp_path):
    type_files = (ROOT / "macros" / "types").glob("*.sql")
    types = sorted({path.stem for path in type_files} - {"field_types"})
    fields = [
        make_field_row("a", destination_field=name, type=name) for name in [*types, "undefined"]
    ]
    run = run_lint(tmp_path, "--json", flow_inventory=[make_flow_row("a")], field_map=fields)
    invalid_cells = [row for row in run.json["findings"] if row["rule_id"] == "CT06"]
    assert [(row["actual"], row["expected"]) for row in invalid_cells] == [
        ("undefined", f"one of {', '.join(types)}")
    ]
    assert f"One of: {', '.join(types)}" in " ".join(run_command("explain", "type").stdout.split())
