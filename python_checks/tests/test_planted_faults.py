"""A fault planted in the scope of a PASS becomes a finding, and every rule has such a test."""

import inspect
import re

import pytest

from harness import run_command, write_csv
from history import test_damaged_inputs
from identity import test_sources
from ipaas import test_rules as ipaas_tests
from lint import test_catalogue_rule
from lint import test_rules as lint_tests
from monitoring import test_freshness
from sample_rows import build_field, build_flow, format_time_ago
from sync_contracts.rules.registry import load_rules
from writer_audit import test_writers

FLOW = build_flow("billing", removal_policy="archive", membership_contract="current")
EXPECTED = [{"account_id": f"0{100 + index}", "plan": "pro"} for index in range(20)]
RECORDS = [
    row | {"id": str(index + 1), "notes": "call", "archived": "false"}
    for index, row in enumerate(EXPECTED)
]
LINKS = [
    {"source_system": "billing", "source_id": row["account_id"], "destination_system": "hubspot"}
    | {"destination_id": row["id"], "status": "matched", "environment": "live"}
    | {"last_verified": format_time_ago(hours=1)}
    for row in RECORDS
]
# The last link's record is in neither input, so a plan does not verify it again.
LINKS += [LINKS[0] | {"source_id": "former", "destination_id": "99"}]
CLEAN_INPUTS = {
    "expected": EXPECTED,
    "destination": RECORDS,
    "baseline": RECORDS,
    "expected-absent": [{"account_id": "erased"}],
    "crosswalk": LINKS,
    "inventory": [FLOW],
    "map": [build_field(FLOW, "plan")],
    "exported-at": format_time_ago(minutes=5),
}


def change_row(name, index=0, **cells):
    rows = list(CLEAN_INPUTS[name])
    rows[index] = rows[index] | cells
    return {name: rows}


def append_row(name, **cells):
    """Append a copy of the input's first row, with `cells` changed."""
    return {name: [*CLEAN_INPUTS[name], CLEAN_INPUTS[name][0] | cells]}


# (subcommand, rule, the input that replaces a clean one, the finding's subject)
FAULTS = [
    ("readback", "R1", append_row("expected"), "0100"),
    ("readback", "R2", {"destination": RECORDS[1:]}, "0100"),
    ("readback", "R3", append_row("destination", id="50"), "0100"),
    ("readback", "R4", change_row("destination", plan="free"), "0100"),
    ("readback", "R5", change_row("destination", plan=""), "0100"),
    ("readback", "R6", append_row("destination", id="50", account_id="erased"), "erased"),
    ("readback", "R7", change_row("destination", notes="overwritten"), "0100"),
    ("readback", "R8", change_row("destination", account_id="100"), "0100"),
    ("readback", "R9", append_row("destination", id="50", account_id="extra"), "extra"),
    ("readback", "R10", {"expected": EXPECTED[:17]}, "billing"),
    ("readback", "R11", {"exported-at": format_time_ago(days=2)}, "billing"),
    ("plan", "R10", {"expected": EXPECTED[:17]}, "billing"),
    ("plan", "R11", {"exported-at": format_time_ago(days=2)}, "billing"),
    ("plan", "WP01", change_row("expected", plan="#REF!"), "0100"),
    ("plan", "XW01", append_row("crosswalk", destination_id="50"), "0100"),
    ("plan", "XW02", change_row("destination", archived="true"), "0100"),
    ("plan", "XW03", change_row("crosswalk", status="deleted"), "0100"),
    ("plan", "XW04", change_row("crosswalk", environment="sandbox"), "0100"),
    ("plan", "XW05", change_row("crosswalk", -1, last_verified=format_time_ago(days=2)), "billing"),
]


def run_subcommand(directory, subcommand, inputs):
    values = {
        name: write_csv(directory / f"{name}.csv", value) if isinstance(value, list) else value
        for name, value in inputs.items()
    }
    paths = [values.pop("expected"), values.pop("destination")]
    if subcommand == "plan":
        values["out"] = directory / "out"
    else:
        del values["crosswalk"]
    options = [f"--{name}={value}" for name, value in values.items()]
    options += ["--key=account_id", "--dest-id=id", "--flow=billing", "--json"]
    return run_command(subcommand, *paths, *options).json


def get_rule_status(result, rule_id):
    (status,) = (
        check["status"]
        for check in result["checks"]
        if (check["rule_id"], check["field"], check["code"]) == (rule_id, None, None)
    )
    return status


@pytest.fixture(scope="module")
def clean_results(tmp_path_factory):
    return {
        name: run_subcommand(tmp_path_factory.mktemp(name), name, CLEAN_INPUTS)
        for name in ("readback", "plan")
    }


@pytest.mark.parametrize(
    ("subcommand", "rule_id", "fault", "subject"),
    FAULTS,
    ids=[f"{subcommand}-{rule_id}" for subcommand, rule_id, *_ in FAULTS],
)
def test_planted_fault_turns_pass_into_finding(
    clean_results, tmp_path, subcommand, rule_id, fault, subject
):
    assert get_rule_status(clean_results[subcommand], rule_id) == "PASS"
    assert clean_results[subcommand]["findings"] == []
    result = run_subcommand(tmp_path, subcommand, CLEAN_INPUTS | fault)
    assert get_rule_status(result, rule_id) in ("FAIL", "WARN")
    assert [row["subject"] for row in result["findings"] if row["rule_id"] == rule_id] == [subject]


def test_every_rule_has_a_planted_fault():
    covered = {rule_id for _, rule_id, *_ in FAULTS}
    covered |= {case["rule"] for case in lint_tests.PLANTED_CASES.values()}
    covered |= {case["rule"] for case in ipaas_tests.CASES if "plant" in case}
    covered |= {*test_writers.PLANTED, *test_damaged_inputs.PLANTED}
    # These tests have no table of cases: they name their rules in their source.
    for function in (
        test_catalogue_rule.test_changed_contract_turns_ca01_pass_into_finding,
        test_freshness.test_planted_fault_turns_a_pass_into_a_finding,
        test_sources.test_fault_turns_pass_into_finding,
    ):
        covered |= set(re.findall(r'"([A-Z]{2}\d\d)"', inspect.getsource(function)))
    assert sorted(load_rules().keys() - covered) == []
