"""Which tables in the `results` argument of write_plan confirm a delete."""

import pytest

from billing_project import CROSSWALK_COLUMNS
from runner_project import prefer_runner
from sample_rows import build_field, build_flow

SUCCESS = {"sf__id": "7", "sf__created": "false", "id": "7"}
# Each value is (the table's only row, the key's crosswalk status after the plan).
CASES = {
    "bulk_delete": (SUCCESS, "deleted"),
    "data_loader_delete": ({"id": "7", "status": "Item Deleted"}, "deleted"),
    "failed_delete": (SUCCESS | {"sf__error": "DELETE_FAILED"}, "pending_removal"),
    "unprocessed_delete": ({"id": "7"}, "pending_removal"),
    "blank_fields": (SUCCESS | {"account_id": "", "plan": ""}, "pending_removal"),
    "null_fields": (SUCCESS | {"account_id": None, "plan": None}, "pending_removal"),
}


@pytest.fixture(scope="module")
def statuses(engine, create_project):
    """The export is empty, so only the results can confirm the pending removal."""
    project = prefer_runner(create_project(engine))
    flows = [build_flow(name, removal_policy="delete") for name in CASES]
    project.load_input("flow_inventory", flows)
    project.load_input("field_map", [build_field(flow, "plan") for flow in flows])
    link = {"source_system": "billing", "source_id": "removed", "status": "pending_removal"}
    link |= {"destination_system": "hubspot", "destination_id": "7"}
    project.load_input("crosswalk", [link | {"entity": name} for name in CASES], CROSSWALK_COLUMNS)
    project.load_table("expected", [{"account_id": "other", "plan": "pro"}])
    project.load_table("destination", [], ["id", "account_id", "plan"])
    tables = "source('raw', 'expected'), source('raw', 'destination')"
    for name, (row, _) in CASES.items():
        project.load_table(f"{name}_results", [row])
        options = f"dest_id='id', results=source('raw', '{name}_results')"
        call = f"write_plan('{name}', {tables}, 'account_id', {options})"
        project.write_model(name, f"{{{{ sync_contracts.{call} }}}}")
    project.build(*(f"+{name}" for name in CASES))
    rows = project.query("select * from sync_store__crosswalk where source_id = 'removed'")
    return dict.fromkeys(CASES, "pending_removal") | {row["entity"]: row["status"] for row in rows}


@pytest.mark.parametrize("name", CASES)
def test_only_a_successful_delete_job_creates_a_tombstone(statuses, name):
    assert statuses[name] == CASES[name][1]
