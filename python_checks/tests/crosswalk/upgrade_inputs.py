"""The inputs from which the release with crosswalk format 1 wrote the files in format_1/.

It ran every flow on INITIAL_RECORDS, and then on LATER_RECORDS, which lack the deleted record.
"""

from billing_project import CROSSWALK_COLUMNS
from harness import run_command, write_csv
from sample_rows import build_field, build_flow

FILE_SECRET = "the secret of the tests"
FLOWS = {
    name: build_flow(
        name, removal_policy="archive", membership_contract="current", destination_unique="no"
    )
    for name in ("accounts", "contacts", "subscribers")
}
KEY_TEMPLATES = {
    "accounts": "{}",
    "contacts": "{}@example.com",
    "subscribers": "{}@example.org",
}
UNCHANGED_NAMES = [f"steady{index}" for index in range(7)]
SOURCE_NAMES = ["corrected", "mismatched", "deleted", "new", *UNCHANGED_NAMES]
# Each value is (record ID, plan, archived).
_COMMON_RECORDS = {name: (10 + index, "pro", False) for index, name in enumerate(UNCHANGED_NAMES)}
_COMMON_RECORDS |= {"mismatched": (2, "free", False), "leaving": (4, "pro", False)}
INITIAL_RECORDS = _COMMON_RECORDS | {"corrected": (1, "free", False), "deleted": (3, "pro", True)}
LATER_RECORDS = _COMMON_RECORDS | {"corrected": (1, "pro", False)}


def build_tables(flow_id, records):
    """Return the expected rows and the destination rows of a flow."""
    format_key = KEY_TEMPLATES[flow_id].format
    expected = [{"account_id": format_key(name), "plan": "pro"} for name in SOURCE_NAMES]
    destination = [
        {"id": str(record_id), "account_id": format_key(name), "plan": plan}
        | {"archived": str(is_archived).lower()}
        for name, (record_id, plan, is_archived) in records.items()
    ]
    return expected, destination


def configure_project(project, flow_ids, records):
    """Add a read-back and a plan for each of `flow_ids`. The inventory has every flow."""
    project.load_input("flow_inventory", list(FLOWS.values()))
    project.load_input("crosswalk", [], CROSSWALK_COLUMNS)
    project.load_input("field_map", [build_field(row, "plan") for row in FLOWS.values()])
    for flow_id in flow_ids:
        expected, destination = build_tables(flow_id, records)
        project.load_table(f"{flow_id}_expected", expected)
        project.load_table(f"{flow_id}_destination", destination)
        arguments = (
            f"'{flow_id}', source('raw', '{flow_id}_expected'), "
            f"source('raw', '{flow_id}_destination'), 'account_id', dest_id='id', "
            f"email_keys={flow_id != 'accounts'}"
        )
        project.write_model(
            f"{flow_id}_readback", f"{{{{ sync_contracts.readback({arguments}) }}}}"
        )
        project.write_model(f"{flow_id}_plan", f"{{{{ sync_contracts.write_plan({arguments}) }}}}")
    project.vars["sync_contracts_readbacks"] = [f"{flow_id}_readback" for flow_id in flow_ids]
    project.vars["sync_contracts_write_plans"] = [f"{flow_id}_plan" for flow_id in flow_ids]
    parts = ("readback", "plan", "crosswalk", "history")
    project.vars["sync_contracts_parts"] = [f"sync_{part}_results" for part in parts]


def run_plan(directory, flow_id, records, env=None):
    """Run `plan` with the crosswalk `directory`/crosswalk.csv."""
    expected, destination = build_tables(flow_id, records)
    field_map = [build_field(row, "plan") for row in FLOWS.values()]
    return run_command(
        *("plan", write_csv(directory / "expected.csv", expected)),
        write_csv(directory / "destination.csv", destination),
        *("--key=account_id", "--dest-id=id", f"--flow={flow_id}", "--json"),
        *("--inventory", write_csv(directory / "inventory.csv", list(FLOWS.values()))),
        *("--map", write_csv(directory / "map.csv", field_map)),
        *("--crosswalk", directory / "crosswalk.csv", "--out", directory / "out"),
        *(["--email-keys"] if flow_id != "accounts" else []),
        env={"SYNC_CONTRACTS_HASH_KEY": FILE_SECRET} | (env or {}),
    )
