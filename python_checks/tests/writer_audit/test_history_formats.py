"""The writer audit on each loader's history tables, in a project and through the command."""

import json

import pytest

from harness import run_command, write_csv
from result_queries import list_findings
from runner_project import prefer_runner
from sample_rows import build_field, build_flow, format_time_ago

SYNC_USER, SALES_USER, UNKNOWN_USER = (f"00500000000000{n}AAA" for n in (1, 2, 9))
WRITERS = [
    {"source_type": "USER", "source_id": SALES_USER, "name": "Rep", "owner": "Sales"},
    {"source_type": "CRM_UI", "name": "Rep", "owner": "Sales"},
]
# (value, minutes ago, source type, source ID)
ALTERNATING_CHANGES = [
    ("pro", 90, "INTEGRATION", "app"),
    ("free", 80, "CRM_UI", "userId:3"),
    ("pro", 70, "INTEGRATION", "app"),
    ("free", 60, "CRM_UI", "userId:3"),
]


def build_hubspot_rows(names, get_load_columns, *, load_count=1):
    """Return ALTERNATING_CHANGES `load_count` times, with the columns `names` and the loader's."""
    return [
        dict(
            zip(
                names,
                ("plan", value, format_time_ago(minutes=minutes), source_type, source),
                strict=True,
            )
        )
        | get_load_columns(load)
        for load in range(load_count)
        for value, minutes, source_type, source in ALTERNATING_CHANGES
    ]


def build_fivetran_rows():
    """History mode retires all but the last revision. One revision also has a retired version."""
    rows = build_hubspot_rows(
        ("name", "value", "timestamp", "source", "source_id"),
        lambda _: {"company_id": "7", "_fivetran_active": "false"},
    )
    return [*rows[:3], rows[3] | {"_fivetran_active": "true"}, rows[3] | {"value": "obsolete"}]


def build_dlt_rows():
    """The first revision is retired, and the values are in a variant column."""
    rows = build_hubspot_rows(
        ("property_name", "value", "timestamp", "source_type", "source_id"),
        lambda _: {"object_id": "7", "_dlt_id": "x", "_dlt_load_id": "1.5", "_dlt_valid_to": None},
    )
    rows[0]["_dlt_valid_to"] = format_time_ago(minutes=5)
    return [row | {"value": None, "value__v_text": row["value"]} for row in rows]


AIRBYTE_NAMES = ("property", "value", "timestamp", "sourceType", "sourceId")
HUBSPOT_TABLES = {
    "fivetran": build_fivetran_rows(),
    "airbyte": build_hubspot_rows(
        AIRBYTE_NAMES,
        lambda load: {"_airbyte_raw_id": f"r{load}", "companyId": "7", "updatedByUserId": None},
        load_count=2,
    ),
    "airbyte_raw": [
        {"_airbyte_ab_id": "x", "_airbyte_data": json.dumps(row)}
        for row in build_hubspot_rows(AIRBYTE_NAMES, lambda _: {"companyId": "7"})
    ],
    "stitch": build_hubspot_rows(
        ("name", "value", "timestamp", "source", "sourceid"),
        lambda load: {
            "_sdc_source_key_companyid": "7",
            "_sdc_level_0_id": "0",
            "_sdc_sequence": str(load),
            "requestid": "q",
        },
        load_count=3,
    ),
    "dlt": build_dlt_rows(),
}


def build_salesforce_rows(*changes):
    """Each change is (Field, DataType, OldValue, NewValue, user, minutes ago)."""
    names = ("Field", "DataType", "OldValue", "NewValue", "CreatedById")
    return [
        {"Id": f"017{index}", "AccountId": "001000000000001AAA"}
        | dict(zip(names, change[:5], strict=True))
        | {"CreatedDate": format_time_ago(minutes=change[5])}
        for index, change in enumerate(changes)
    ]


def build_alternating_changes(name, data_type, *values):
    """Return four changes by alternating users. `values` has two (old, new) pairs."""
    return [
        (name, data_type, *values[index % 2], (SYNC_USER, SALES_USER)[index % 2], 90 - index)
        for index in range(4)
    ]


CHANGES_WITHOUT_VALUES = build_alternating_changes(
    "Description", "StringPlusClob", (None, None), (None, None)
)
SALESFORCE_TABLES = {
    "no_values": build_salesforce_rows(
        *CHANGES_WITHOUT_VALUES, ("Phone", "Phone", None, "1", SYNC_USER, 9)
    ),
    "cleared": build_salesforce_rows(
        *build_alternating_changes("Phone", "Phone", (None, "1"), ("1", None))
    ),
    "text_name": build_salesforce_rows(
        ("TextName", "Text", None, "a", SYNC_USER, 90),
        ("TextName", "Text", "a", "b", UNKNOWN_USER, 80),
    ),
    "events": build_salesforce_rows(
        ("accountCreatedFromLead", None, None, None, UNKNOWN_USER, 90),
        ("Phone", "Phone", None, "1", UNKNOWN_USER, 90),
        ("locked", None, None, None, SYNC_USER, 80),
    ),
    "assignment": build_salesforce_rows(
        ("ownerAssignment", "Text", "Ann", "Bo", SYNC_USER, 80),
        ("ownerAssignment", "EntityId", SYNC_USER, SALES_USER, SYNC_USER, 80),
    ),
    # Half of the values have the format of a record ID, but the field is not a lookup.
    "ids_in_text": build_salesforce_rows(
        ("Phone", None, None, SALES_USER, SYNC_USER, 90),
        ("Phone", None, "x", "y", UNKNOWN_USER, 80),
    ),
}
SALESFORCE_TABLES["appended"] = [
    {name.lower(): value for name, value in row.items()} | {"_sdc_sequence": str(load)}
    for load in range(2)
    for row in SALESFORCE_TABLES["text_name"]
]
# Each value is (the findings of WR01 to WR03, the number of changes).
EXPECTED_RESULTS = dict.fromkeys(HUBSPOT_TABLES, (["WR02 FAIL"], 4)) | {
    "no_values": ([], 5),
    "cleared": (["WR02 FAIL"], 4),
    "text_name": (["WR01 FAIL"], 2),
    "events": ([], 1),
    "assignment": (["WR01 FAIL"], 1),
    "ids_in_text": (["WR01 FAIL"], 2),
    "appended": (["WR01 FAIL"], 2),
}
TABLES = HUBSPOT_TABLES | SALESFORCE_TABLES


def build_contracts(name, destination_object):
    """The inventory, field map and writers of the flow that audits the table `name`."""
    is_hubspot = name in HUBSPOT_TABLES
    system = f"{'hubspot' if is_hubspot else 'salesforce'}_{name}_org"
    row = build_flow(name, destination_system=system, destination_object=destination_object)
    fields = ["plan"] if is_hubspot else ["Name", "Description", "Phone", "OwnerId"]
    login = {"source_id": "app" if is_hubspot else SYNC_USER, "flow_id": name}
    return {
        "flow_inventory": [row],
        "field_map": [build_field(row, item, other_writers="Rep") for item in fields],
        "writers": [{"destination_system": system} | item for item in (login, *WRITERS)],
    }


@pytest.fixture(scope="module")
def audit_output(engine, create_project):
    project = prefer_runner(create_project(engine))
    contracts = {name: build_contracts(name, f"{name}_object") for name in TABLES}
    for seed in ("flow_inventory", "field_map", "writers"):
        project.load_input(seed, [row for item in contracts.values() for row in item[seed]])
    selects = []
    for name, rows in TABLES.items():
        project.load_table(name, rows)
        system = contracts[name]["flow_inventory"][0]["destination_system"]
        arguments = f"source('raw', '{name}'), object='{name}_object', system='{system}'"
        selects.append(f"{{{{ sync_contracts.field_history({arguments}) }}}}")
    project.write_model("sync_field_history", "\nunion all\n".join(selects))
    project.vars["sync_contracts_parts"] = ["sync_writer_results"]
    project.build("+sync_checks", "+sync_summary")
    totals = project.query("select * from sync_summary where name = 'changes_in_window'")
    return (
        project.read_findings(),
        project.read_checks(),
        {row["flow_id"]: row["total"] for row in totals},
    )


@pytest.mark.parametrize("name", TABLES)
def test_project_counts_each_change_once(audit_output, name):
    findings, _, change_counts = audit_output
    assert (
        list_findings(findings, name, ("WR01", "WR02", "WR03")),
        change_counts[name],
    ) == EXPECTED_RESULTS[name]


def test_field_without_values_is_not_checked_by_wr02_alone(audit_output):
    checks = {
        (row["rule_id"], row["field"]): (row["status"], row["examined"], row["skipped"])
        for row in audit_output[1]
        if row["flow_id"] == "no_values" and row["field"] in (None, "description", "phone")
    }
    assert {key: value for key, value in checks.items() if key[0] != "WR04"} == {
        ("WR01", None): ("PASS", 5, 0),
        ("WR02", None): ("PASS", 1, 4),
        ("WR02", "description"): ("NOT CHECKED", 0, 0),
        ("WR03", None): ("PASS", 3, 0),
    }


def run_writers(directory, name, rows, destination_object):
    paths = {
        seed: write_csv(directory / f"{seed}.csv", seed_rows)
        for seed, seed_rows in build_contracts(name, destination_object).items()
    }
    return run_command(
        *("writers", write_csv(directory / "history.csv", rows), "--flow", name, "--json"),
        *("--inventory", paths["flow_inventory"], "--map", paths["field_map"]),
        *("--writers", paths["writers"]),
    )


@pytest.mark.parametrize("name", [*HUBSPOT_TABLES, "no_values", "text_name"])
def test_command_counts_each_change_once(tmp_path, name):
    destination_object = "companies" if name in HUBSPOT_TABLES else "Account"
    result = run_writers(tmp_path, name, TABLES[name], destination_object).json
    findings = list_findings(result["findings"], name, ("WR01", "WR02", "WR03"))
    assert (findings, result["summary"]["changes_in_window"]) == EXPECTED_RESULTS[name]


def test_history_with_no_value_column_is_not_checked_by_wr02(tmp_path):
    rows = [{k: v for k, v in row.items() if k != "value"} for row in TABLES["airbyte"]]
    checks = run_writers(tmp_path, "airbyte", rows, "companies").json["checks"]
    statuses = {row["rule_id"]: row["status"] for row in checks if row["field"] is None}
    assert (statuses["WR01"], statuses["WR02"]) == ("PASS", "NOT CHECKED")


def test_history_of_another_object_is_not_checked(tmp_path):
    result = run_writers(tmp_path, "airbyte", TABLES["airbyte"], "deals").json
    checks = {row["rule_id"]: row for row in result["checks"] if row["field"] is None}
    assert {checks[rule_id]["status"] for rule_id in ("WR01", "WR02", "WR04")} == {"NOT CHECKED"}
    assert "destination_object" in checks["WR04"]["reason"]


def test_two_parent_id_columns_stop_the_run(tmp_path):
    rows = [row | {"dealId": "8"} for row in TABLES["airbyte"]]
    run = run_writers(tmp_path, "airbyte", rows, "companies")
    assert run.code == 2
    assert "companyid, dealid" in run.stderr.lower()
