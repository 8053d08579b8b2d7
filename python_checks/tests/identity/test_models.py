"""Three builds of one project on each engine, covering every case and both adapters."""

from collections import Counter
from dataclasses import dataclass

import pytest

from contracts import get_header, make_field_row
from identity import fivetran, scenarios
from identity.fivetran import ACCOUNT, CAMPAIGN, CONTACT, LEAD, MERGED_ACCOUNT
from identity.runs import OUTPUT_SELECTORS, find_tables_containing
from identity.scenarios import CASES, COLUMNS, RUN_COUNT, Outputs
from runner_project import prefer_runner

COMPLETE_RECORD_COUNTS = {"full": [20, 18, 18], "thin": [20, 17, 17], "thinner": [20, 16, 16]}
"""The record count of each complete system in each run."""
APPROVAL = {"flow_id": "identity", "action": "remove", "max_count": "3", "approver": "revops"}


@dataclass(frozen=True)
class BuildHistory:
    runs: list
    tables_with_erased_name: set
    tables_with_retained_name: set


@pytest.fixture(scope="module")
def history(create_project, engine):
    project = prefer_runner(create_project(engine))
    project.vars.update(
        sync_contracts_identity_anchors=["crm", "Salesforce", *COMPLETE_RECORD_COUNTS],
        sync_contracts_identity_complete=list(COMPLETE_RECORD_COUNTS),
        sync_contracts_identity_sources=[
            *({kind: f"raw.{kind}"} for kind in COLUMNS),
            *fivetran.SOURCES,
        ],
    )
    owner = {"destination_object": "Account", "destination_field": "Phone", "owner": "Billing"}
    project.load_input("field_map", [make_field_row("f", **owner)], get_header("field_map"))
    runs = []
    for run in range(RUN_COUNT):
        for kind, columns in COLUMNS.items():
            rows = scenarios.build_rows(kind, run)
            if kind == "records":
                rows.append(fivetran.CUSTOMER)
                for system, counts in COMPLETE_RECORD_COUNTS.items():
                    rows += [
                        {"source_system": system, "source_id": index}
                        for index in range(counts[run])
                    ]
            project.load_table(kind, rows, columns)
        project.load_input(
            "approvals", [APPROVAL | {"expires_on": "2999-01-01" if run == 2 else "2020-01-01"}]
        )
        fivetran.load_tables(project, run)
        project.build(*OUTPUT_SELECTORS)
        runs.append(Outputs(project.query))
    return BuildHistory(runs, *find_tables_containing(project.warehouse, "forgetmenot", "keziah"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case_produces_expected_outputs(history, case):
    assert any(case.get_expected(run) for run in range(len(case.runs)))
    for run in range(len(case.runs)):
        expected, summary = case.get_expected(run), history.runs[run].summarize(case.prefix)
        assert {name: summary[name] for name in expected} == expected, f"run {run + 1}"


def test_erased_values_remain_only_in_source_tables(history):
    assert history.tables_with_erased_name == {"records", "lifecycle"}
    assert {
        "sync_store__identity_staged",
        "sync_store__identity_features",
    } <= history.tables_with_retained_name
    assert "sync_store__identity_ledger" not in history.tables_with_retained_name


def test_change_without_updated_at_is_skipped_and_reported(history):
    messages_by_run = [
        [r["message"] for r in run.results if r["code"] == "UNDATED"] for run in history.runs
    ]
    assert [len(messages) for messages in messages_by_run] == [0, 1, 0]
    assert messages_by_run[1][0].startswith("1 row was left out")


def test_ledger_is_append_only(history):
    ledgers = [sorted(r.rows["ledger"], key=lambda row: row["event_number"]) for r in history.runs]
    for ledger in ledgers:
        assert ledger == ledgers[-1][: len(ledger)]
        assert [row["event_number"] for row in ledger] == list(range(1, len(ledger) + 1))


def test_map_records_confidence_and_confirmed_by(history):
    rows = [row for row in history.runs[-1].rows["map"] if row["canonical_id"]]
    assert {(row["match_method"], row["confidence"], row["confirmed_by"]) for row in rows} == {
        *((method, 1, None) for method in ("anchor", "first_seen", "external_id")),
        *((method, 1, None) for method in ("crm_merge", "lead_conversion")),
        ("email", 0.999, None),
        ("decision", 1, "revops"),
    }
    assert all(row["confirmed_at"] <= row["last_verified_at"] for row in rows)


def test_proposed_at_is_stable_across_runs(history):
    first, last = (
        {(row["left_key"], row["right_key"]): row["proposed_at"] for row in run.rows["proposals"]}
        for run in (history.runs[0], history.runs[-1])
    )
    common_pairs = first.keys() & last.keys()
    assert common_pairs
    assert {pair: last[pair] for pair in common_pairs} == {
        pair: first[pair] for pair in common_pairs
    }


@pytest.mark.parametrize(
    ("run", "expected_deleted", "expected_held"),
    [(1, {"full": 2}, ["thin", "thinner"]), (2, {"full": 2, "thin": 3}, ["thinner"])],
    ids=["expired approval", "approval with max_count 3"],
)
def test_complete_source_deletes_up_to_ten_percent_or_approved_count(
    history, run, expected_deleted, expected_held
):
    outputs = history.runs[run]
    deleted_systems = [
        row["source_system"] for row in outputs.rows["map"] if row["status"] == "deleted"
    ]
    assert (
        Counter(system for system in deleted_systems if system in COMPLETE_RECORD_COUNTS)
        == expected_deleted
    )
    guard_findings = [row for row in outputs.results if row["code"] == "REMOVAL_GUARD"]
    assert sorted((row["subject"], row["severity"]) for row in guard_findings) == [
        (f"company/{system}/", "FAIL") for system in expected_held
    ]


def filter_adapter_records(summary):
    systems = ("salesforce/", "hubspot/", "stripe/")
    if isinstance(summary, list):
        return [line for line in summary if line.startswith(systems)]
    return {name: value for name, value in summary.items() if name.startswith(systems)}


@pytest.fixture(scope="module")
def crm_summaries(history):
    runs = (run.summarize("") for run in history.runs)
    return [
        {name: filter_adapter_records(summary) for name, summary in run.items()} for run in runs
    ]


def test_crm_ids_merges_and_conversions_create_links(crm_summaries):
    account, lead, other_contact = (
        f"salesforce/{ACCOUNT}",
        f"salesforce/{LEAD}",
        "003Ft0000000002IAA",
    )
    assert crm_summaries[1]["map"] == {
        account: f"{account} anchor",
        f"salesforce/{MERGED_ACCOUNT}": f"{account} crm_merge merged",
        "stripe/cus_wren": f"{account} external_id",
        "hubspot/303": f"{account} external_id",
        "hubspot/301": f"{account} crm_merge merged",
        "hubspot/302": f"{account} crm_merge merged",
        "hubspot/304": "none deleted",
        lead: f"{lead} anchor merged",
        f"salesforce/{CONTACT}": f"{lead} lead_conversion",
        f"salesforce/{other_contact}": f"salesforce/{other_contact} anchor",
        "hubspot/501": "hubspot/501 first_seen",
        "hubspot/502": "hubspot/501 crm_merge merged",
        "hubspot/503": "hubspot/501 crm_merge merged",
        "hubspot/504": "hubspot/504 first_seen",
        "hubspot/505": "hubspot/504 crm_merge merged",
        f"salesforce/{CAMPAIGN}": f"salesforce/{CAMPAIGN} anchor",
        "hubspot/news": "hubspot/news first_seen",
    }
    assert crm_summaries[1]["census"][lead] == "converted"
    assert crm_summaries[2] == crm_summaries[1]


def test_adapters_populate_golden_record_fields(crm_summaries):
    account = f"salesforce/{ACCOUNT}"
    assert crm_summaries[1]["values"][account] == {
        "name": f"Wrenfield Looms {account}",
        "domain": f"wrenfield.example {account}",
        "city": f"Leeds {account}",
        "postal_code": "LS1 hubspot/303",
    }
    assert crm_summaries[1]["values"]["hubspot/501"] == {"name": "Sunniva Aalto hubspot/501"}


def test_adapters_populate_accounts_members_and_lifecycle(crm_summaries):
    account, lead = f"salesforce/{ACCOUNT}", f"salesforce/{LEAD}"
    assert (
        crm_summaries[0]["contact_accounts"]["hubspot/504"] == f"linked crm_association {account}"
    )
    assert crm_summaries[1]["contact_accounts"] == {
        lead: f"linked lead_conversion {account}",
        "salesforce/003Ft0000000002IAA": f"linked crm_association {account}",
        "hubspot/501": f"linked crm_association {account}",
        "hubspot/504": "none",
    }
    assert crm_summaries[1]["campaign_members"] == [
        f"hubspot/news hubspot/501 {account} None",
        "hubspot/news hubspot/504 none None",
        f"salesforce/{CAMPAIGN} {lead} {account} True",
    ]
    assert crm_summaries[1]["timelines"] == {
        lead: ["Working 01-05"],
        "hubspot/501": ["lead 01-01 01-09", "customer 01-09"],
    }


def test_coverage_counts_records_by_link_status(history):
    first, second = (
        {r["entity"]: r for r in run.rows["coverage"] if r["source_system"] == "hubspot"}
        for run in history.runs[:2]
    )
    counts = ("records", "linked", "pending", "unmatched")
    assert [first["company"][name] for name in counts] == [3, 1, 2, 0]
    assert first["company"]["oldest_pending_at"] is not None
    assert [second["company"][name] for name in counts] == [1, 1, 0, 0]
    assert [run["person"]["without_company"] for run in (first, second)] == [0, 1]
    assert [run["campaign"]["attributed_share"] for run in (first, second)] == [1, 0.5]
    assert second["campaign"]["campaign_members"] == 2
