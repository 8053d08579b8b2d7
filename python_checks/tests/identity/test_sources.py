"""Every loader produces one identity map, and a fault turns each IR rule's PASS into a finding.

The project is built twice on each engine: with correct sources, and then with the faults.
"""

from dataclasses import dataclass

import pytest

from identity import loaders
from identity.loaders import LOADERS
from identity.runs import OUTPUT_SELECTORS
from identity.scenarios import COLUMNS, Outputs
from runner_project import prefer_runner

DECISION = {"left_system": "crm", "left_id": "1", "decision": "new", "decided_by": "revops"}
DECISION |= {"decided_at": "2026-03-01"}


def make_record(source_id, **cells):
    return {"source_system": "crm", "source_id": source_id, "updated_at": "2026-03-01"} | cells


CUSTOMERS = [
    make_record(f"cus_{age}{number}", source_system="stripe", external_id_type="stripe")
    | {"external_id": f"cus_{age}{number}"}
    for number in range(1, len(LOADERS) + 1)
    for age in ("old", "new")
]
UNCHANGED_RECORDS = [*CUSTOMERS, make_record("1")]
VALID_TABLES = {
    "records": [
        *UNCHANGED_RECORDS,
        make_record("2"),
        make_record("3", is_deleted="true"),
        make_record("4", updated_at="2020-01-01"),
        make_record("5", entity="person"),
    ],
    "more_records": [make_record("6", source_system="erp")],
    "decisions": [DECISION],
    "lifecycle": [
        {
            "source_system": "crm",
            "person_source_id": "5",
            "stage": "lead",
            "changed_at": "2026-01-01",
        }
    ],
}
FAULTY_TABLES = {
    "records": [
        *UNCHANGED_RECORDS,
        make_record(None),
        make_record("2", city="Leeds"),
        make_record("2", city="York"),
        make_record("3", updated_at="2026-03-02"),
        make_record("4", updated_at="2020-01-01", is_deleted="true"),
    ],
    "more_records": [],
    "decisions": [DECISION, DECISION | {"left_id": "404"}],
}


@dataclass(frozen=True)
class BuildResult:
    summary: dict
    findings: list
    checks: dict


@pytest.fixture(scope="module")
def runs(create_project, engine):
    project = prefer_runner(create_project(engine))
    kinds = {name: name.removeprefix("more_") for name in VALID_TABLES}
    project.vars.update(
        sync_contracts_parts=["sync_identity_results"],
        sync_contracts_identity_anchors=["crm", *(f"{name}_salesforce" for name in LOADERS)],
        sync_contracts_identity_complete=["crm"],
        sync_contracts_identity_sources=[
            *loaders.load_tables(project),
            *({kind: f"raw.{name}"} for name, kind in kinds.items()),
        ],
    )
    results = []
    for tables in (VALID_TABLES, FAULTY_TABLES):
        for name, rows in tables.items():
            project.load_table(name, rows, COLUMNS[kinds[name]])
        if tables is FAULTY_TABLES:
            # One record has versions that tie and differ, and another a version with no valid time.
            rows = list(loaders.render_rows("airbyte", "hubspot", "company"))
            rows += [rows[0] | {"properties_name": "Other"}]
            rows += [rows[-2] | {"properties_hs_lastmodifieddate": "soon"}]
            project.load_table("airbyte_hubspot_company", rows)
        project.build(*OUTPUT_SELECTORS, "+sync_findings", "+sync_checks")
        checks = {check["rule_id"]: check for check in project.read_checks()}
        results.append(
            BuildResult(Outputs(project.query).summarize(""), project.read_findings(), checks)
        )
    return results


@pytest.mark.parametrize("loader", LOADERS)
def test_loader_produces_the_same_identity_map(runs, loader):
    number, summary = LOADERS.index(loader) + 1, runs[0].summary
    hubspot = f"{loader}_hubspot/{number}"
    account, merged, deleted, undeleted = (
        f"{loader}_salesforce/001Ft00000000{number}{index}IAA" for index in range(1, 5)
    )
    lead = f"{loader}_salesforce/00QFt00000000{number}1MAA"
    contact = f"{loader}_salesforce/003Ft00000000{number}1IAA"
    prefixes = (f"{loader}_salesforce/", f"{loader}_hubspot/")
    assert {name: row for name, row in summary["map"].items() if name.startswith(prefixes)} == {
        account: f"{account} anchor",
        merged: f"{account} crm_merge merged",
        deleted: "none deleted",
        undeleted: f"{undeleted} anchor",
        contact: f"{contact} anchor",
        lead: f"{contact} lead_conversion merged",
        f"{hubspot}01": f"{account} crm_merge merged",
        f"{hubspot}02": f"{account} crm_merge",
        f"{hubspot}03": "none deleted",
        f"{hubspot}51": f"{hubspot}51 first_seen",
        f"{hubspot}52": f"{hubspot}51 crm_merge merged",
    }
    assert summary["map"][f"stripe/cus_new{number}"] == f"{account} external_id"
    assert f"stripe/cus_old{number}" not in summary["map"]
    assert summary["values"][account] == {
        "name": f"Wrenfield {account}",
        "city": f"Leeds {account}",
        "postal_code": f"LS1 {hubspot}02",
    }
    for person in (contact, f"{hubspot}51"):
        assert summary["contact_accounts"][person] == f"linked crm_association {account}"


@pytest.mark.parametrize(
    ("rule_id", "status", "expected"),
    [
        ("IR01", "WARN", {("UNKNOWN_RECORD", "crm/404")}),
        (
            "IR02",
            "FAIL",
            {("NO_ID", "raw.records"), ("UNREADABLE_TIME", "raw.airbyte_hubspot_company")},
        ),
        (
            "IR03",
            "FAIL",
            {("DUPLICATE_ID", "company/crm/2"), ("DUPLICATE_ID", "company/airbyte_hubspot/201")},
        ),
        ("IR04", "FAIL", {("EMPTY_SOURCE", "raw.more_records")}),
        ("IR05", "WARN", {("IR05", "company/crm/3")}),
    ],
)
def test_fault_turns_pass_into_finding(runs, rule_id, status, expected):
    before, after = runs
    assert (before.checks[rule_id]["status"], before.checks[rule_id]["skipped"]) == ("PASS", 0)
    assert after.checks[rule_id]["status"] == status
    assert {
        (finding["code"], finding["subject"])
        for finding in after.findings
        if finding["rule_id"] == rule_id
    } == expected


def test_checks_count_invalid_rows_as_skipped(runs):
    before, after = (run.checks for run in runs)
    assert before["IR02"]["examined"] - before["IR03"]["examined"] == len(VALID_TABLES["lifecycle"])
    assert (after["IR03"]["skipped"], after["IR05"]["skipped"]) == (2, 6)
    assert "IR02" in after["IR03"]["reason"]


def test_removal_guard_skips_undelivered_entity(runs):
    guard_check = runs[1].checks["R10"]
    assert (guard_check["examined"], guard_check["skipped"]) == (3, 1)
    assert "delivered no record" in guard_check["reason"]


def test_deletion_with_unchanged_updated_at_is_applied(runs):
    assert [run.summary["map"]["crm/4"] for run in runs] == ["crm/4 anchor", "crm/4 anchor deleted"]
