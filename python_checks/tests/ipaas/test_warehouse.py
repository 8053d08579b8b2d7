"""Contract checks of the example exports, and their results in `dbt build`."""

import csv
import json

import pytest

from harness import ROOT, write_csv
from ipaas.builders import FORMAT_1_SEED, run_ipaas, write_export
from sync_contracts.runner import InputFile, Job, run_job
from sync_contracts.runner.results import read_outcome

N8N_FLOW_ID, MAKE_FLOW_ID = "webinar_signup_to_hubspot", "support_tier_to_salesforce"


def read_csv(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def load_example(flow_id):
    return json.loads((ROOT / "examples/company/automations" / f"{flow_id}.json").read_text())


def build_retried_create(flow_id):
    document = load_example(flow_id)
    if flow_id == N8N_FLOW_ID:
        document["nodes"][2]["parameters"]["url"] = (
            "https://api.hubapi.com/crm/objects/2026-09/deals"
        )
        document["nodes"][2]["name"] += " for sales@example.com "
        document["connections"] = json.loads(
            json.dumps(document["connections"]).replace("contact", "contact for sales@example.com ")
        )
    else:
        document["flow"][2]["module"] = "salesforce:createARecord"
    return document


def build_contract_rows(name):
    """Return the example rows of the seed `name`, plus copies of the n8n flow under other IDs."""
    rows = [
        row
        for row in read_csv(ROOT / "seeds" / f"{name}.csv")
        if row["flow_id"] in (N8N_FLOW_ID, MAKE_FLOW_ID)
    ]
    copy_ids = ("clean", "old", "changed", "unseeded")
    return rows + [
        row | {"flow_id": copy_id}
        for row in rows
        if row["flow_id"] == N8N_FLOW_ID
        for copy_id in copy_ids
    ]


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("automations")
    for name in ("flow_inventory", "field_map"):
        write_csv(directory / f"{name}.csv", build_contract_rows(name))
    return directory


def run_with_contract(directory, flow_id, document, *options):
    return run_ipaas(
        *(write_export(directory / f"{flow_id}.json", document), "--flow", flow_id, *options),
        *(
            "--inventory",
            directory / "flow_inventory.csv",
            "--field-map",
            directory / "field_map.csv",
        ),
    )


@pytest.fixture(scope="module")
def command_findings(directory):
    """Write the seed and return the findings that the command printed."""
    documents = {flow_id: build_retried_create(flow_id) for flow_id in (N8N_FLOW_ID, MAKE_FLOW_ID)}
    documents |= dict.fromkeys(("clean", "old", "changed"), load_example(N8N_FLOW_ID))
    options = ("--json", "--write-seed", directory / "ipaas_results.csv")
    runs = [run_with_contract(directory, *item, *options) for item in documents.items()]
    return [finding for item in runs for finding in json.loads(item.stdout)["findings"]]


@pytest.fixture(scope="module")
def dbt_build(engine, create_project, directory, command_findings):
    project = create_project(engine)
    project.vars["sync_contracts_parts"] = ["sync_ipaas_results"]
    changed_values = {"retry_layers": "none"}
    inventory = build_contract_rows("flow_inventory")
    project.load_input(
        "flow_inventory",
        [row | changed_values if row["flow_id"] == "changed" else row for row in inventory],
    )
    project.load_input("field_map", build_contract_rows("field_map"))
    seed = read_csv(directory / "ipaas_results.csv")
    aged_rows = [
        row | {"checked_on": "2020-01-01"} if row["flow_id"] == "old" else row for row in seed
    ]
    # Load it as a seed without column types, as a user's project does.
    write_csv(project.directory / "seeds" / "ipaas_results.csv", aged_rows)
    return project, project.run_dbt(
        "build", "--select", "+tag:IX01", "--indirect-selection", "empty"
    )


def get_statuses(project, flow_id):
    return {
        row["rule_id"]: row["status"] for row in project.read_checks() if row["flow_id"] == flow_id
    }


def test_retried_create_fails_dbt_build(dbt_build):
    project, build = dbt_build
    assert build.statuses["IX"] == "fail", build.output
    assert (
        get_statuses(project, N8N_FLOW_ID)["IX01"]
        == get_statuses(project, MAKE_FLOW_ID)["IX01"]
        == "FAIL"
    )
    assert get_statuses(project, MAKE_FLOW_ID)["IX21"] == "FAIL"
    clean_statuses = get_statuses(project, "clean")
    assert set(clean_statuses.values()) == {"PASS"}
    assert "IX06" in clean_statuses
    assert "IX14" not in clean_statuses


def test_command_findings_equal_sync_findings(dbt_build, command_findings):
    stored_findings = {row["finding_id"]: row for row in dbt_build[0].read_findings()}
    assert len(stored_findings) == len(command_findings) > 2
    for finding in command_findings:
        assert {
            column: stored_findings[finding["finding_id"]][column] for column in finding
        } == finding


def test_missing_and_stale_results_are_not_checked(dbt_build):
    project, _ = dbt_build
    assert list(get_statuses(project, "unseeded").values()) == ["NOT CHECKED"] * 18
    assert list(get_statuses(project, "old").values()) == ["NOT CHECKED"] * 18
    unchecked_rules = {
        rule for rule, status in get_statuses(project, "changed").items() if status != "PASS"
    }
    assert unchecked_rules == {"IX20", "IX21", "IX22"}


def test_format_1_seed_loads():
    files = {"ipaas_results": InputFile(FORMAT_1_SEED)}
    job = Job(files, ("sync_ipaas_results",), vars={"sync_contracts_now": "2027-01-06"})
    with run_job(job) as connection:
        checks = read_outcome(connection).checks
    assert len(checks) == len(read_csv(FORMAT_1_SEED)) == 36
    assert {check.skipped for check in checks if check.status == "PASS"} == {0}


def test_example_seed_has_current_contract_hashes(directory, tmp_path):
    def read_contract_hashes(path):
        return {(row["flow_id"], row["rule_id"], row["contract_hash"]) for row in read_csv(path)}

    for flow_id in (N8N_FLOW_ID, MAKE_FLOW_ID):
        result = run_with_contract(
            directory, flow_id, load_example(flow_id), "--write-seed", tmp_path / "seed.csv"
        )
        assert result.exit_code == 0
    assert read_contract_hashes(tmp_path / "seed.csv") == read_contract_hashes(
        ROOT / "seeds" / "ipaas_results.csv"
    )


def test_unknown_flow_id_exits_2(directory):
    result = run_with_contract(directory, "mistyped", load_example(N8N_FLOW_ID))
    assert result.exit_code == 2
    assert "expected 1 row with flow_id mistyped, found 0" in result.stderr


def test_waived_failure_is_reported_and_exits_0(tmp_path):
    waiver = {"rule_id": "IX01", "reason": "Moving to upserts", "approver": "Revenue operations"}
    waivers = [
        waiver | {"subject": "Set the support tier", "expires_on": "2999-01-01"},
        waiver | {"subject": "Another step", "expires_on": "2020-01-01"},
    ]
    export = write_export(tmp_path / "a.json", build_retried_create(MAKE_FLOW_ID))
    result = run_ipaas(export, "--waivers", write_csv(tmp_path / "waivers.csv", waivers), "--json")
    findings = json.loads(result.stdout)["findings"]
    assert result.exit_code == 0
    assert [
        (finding["rule_id"], finding["severity"], finding["waived"]) for finding in findings
    ] == [
        ("IX01", "FAIL", True),
        ("WV01", "WARN", False),
    ]
