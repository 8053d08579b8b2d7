"""A small project with one read-back and one plan, whose inputs change from run to run."""

from sample_rows import build_field, build_flow

FLOW = build_flow(
    "billing", removal_policy="archive", membership_contract="current", alert_oldest_age_minutes="0"
)
DESTINATION_COLUMNS = ["id", "account_id", "plan", "archived", "hs_merged_object_ids"]
CROSSWALK_COLUMNS = [
    *("source_system", "source_id", "destination_system", "destination_id", "status"),
    *("entity", "source_account", "environment", "last_verified", "changed_at"),
]
LOAD_RESULTS = [
    {"account_id": "loaded", "sf__id": "77"},
    {"account_id": "rejected", "sf__error": "UNABLE_TO_LOCK_ROW"},
]
RESULT_PARTS = ["readback", "plan", "crosswalk", "history"]


def configure_project(project, crosswalk=()):
    project.load_input("flow_inventory", [FLOW, build_flow("unread")])
    project.load_input("field_map", [build_field(FLOW, "plan")])
    systems = {"source_system": "billing", "destination_system": "hubspot", "entity": "billing"}
    project.load_input("crosswalk", [systems | row for row in crosswalk], CROSSWALK_COLUMNS)
    tables = "source('raw', 'source'), source('raw', 'destination')"
    arguments = f"'billing', {tables}, 'account_id', dest_id='id'"
    project.load_table("results", LOAD_RESULTS)
    results = "results=source('raw', 'results')"
    project.write_model("billing_readback", f"{{{{ sync_contracts.readback({arguments}) }}}}")
    project.write_model(
        "billing_plan", f"{{{{ sync_contracts.write_plan({arguments}, {results}) }}}}"
    )
    project.vars["sync_contracts_readbacks"] = ["billing_readback"]
    project.vars["sync_contracts_write_plans"] = ["billing_plan"]
    project.vars["sync_contracts_parts"] = [f"sync_{part}_results" for part in RESULT_PARTS]


def load_exports(project, source, records):
    """Load `source` rows of `key plan`, and `records` of `id key plan archived merged`."""
    for name, columns, rows in (
        ("source", DESTINATION_COLUMNS[1:3], source),
        ("destination", DESTINATION_COLUMNS, records),
    ):
        table_rows = [dict(zip(columns, row.split(), strict=False)) for row in rows]
        project.load_table(name, table_rows, columns)


def read_crosswalk(project):
    return {row["source_id"]: row for row in project.query("select * from sync_crosswalk")}
