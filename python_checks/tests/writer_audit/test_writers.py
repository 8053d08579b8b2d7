"""The writer audit, in a project on each engine and through the command."""

import json
from pathlib import Path

import pytest
import yaml

from harness import run_command, write_csv
from result_queries import get_status, list_findings
from runner_project import prefer_runner
from sample_rows import build_field, build_flow, format_time_ago

CASES = {
    f"case_{number}": case
    for number, case in enumerate(
        yaml.safe_load(Path(__file__).with_name("writer_cases.yml").read_text())
    )
}
COMPLETE_SAMPLE = [
    "import - 200000 created",
    "app pro 150000",
    "app canceled 90",
    "merge r0 80 hs_merged_object_ids",
    "sales x 70 notes",
    *(f"app pro 60 plan r{number}" for number in range(2, 11)),
]
SAMPLE_CASES = {
    "complete": (COMPLETE_SAMPLE, []),
    "no_cancellation": (
        [item for item in COMPLETE_SAMPLE if "canceled" not in item],
        ["MISSING_PATH WARN"],
    ),
    "short": ([item.replace("0000", "00") for item in COMPLETE_SAMPLE], ["SHORT_WINDOW WARN"]),
    "missing_recent": (
        [item.replace("r10", "r11") for item in COMPLETE_SAMPLE],
        ["MISSING_RECENT WARN"],
    ),
    "deal": (
        [*COMPLETE_SAMPLE, *(f"app v{n} {n} plan r12" for n in range(20))],
        ["REVISION_LIMIT WARN"],
    ),
    "contact": ([*COMPLETE_SAMPLE, *(f"app v{n} {n} plan r12" for n in range(44))], []),
}
# Each value of PLANTED is (a history that passes the rule, that history with one fault).
CLEAN_HISTORY = ["app pro 125", "sales free 120", "app pro 65"]
PLANTED = {
    "WR01": (CLEAN_HISTORY, [*CLEAN_HISTORY, "retired_app team 5"]),
    "WR02": (CLEAN_HISTORY, [*CLEAN_HISTORY, "sales free 5"]),
    "WR03": (CLEAN_HISTORY, [*CLEAN_HISTORY, "app yes 5 locked"]),
    "WR04": (COMPLETE_SAMPLE, [text for text in COMPLETE_SAMPLE if not text.startswith("merge")]),
}
COVERAGE_CASES = {
    "two_workflows": ["flow a 125", "flow b 120", "flow a 65", "flow b 60"],
    "one_workflow": ["flow a 125", "flow b 120", "flow c 65", "flow d 60"],
    "shared_login": ["app pro 60", "app 3 60 seats"],
    "unmapped_flow": ["app pro 60", "unmapped free 30"],
    "no_record_list": COMPLETE_SAMPLE,
    "undated_record": COMPLETE_SAMPLE,
    "repeated_record": [text.replace("r10", "r11") for text in COMPLETE_SAMPLE],
}
SALESFORCE_FLOW = build_flow("crm", destination_system="salesforce", destination_object="Account")
ADMIN_USER, SYNC_USER = "0058d000001AdMnAAK", "0058d000001SyNcAAK"


def build_change(flow_id, text):
    parts = text.split()
    writer, value, minutes, name, record = parts + ["plan", "r1"][len(parts) - 3 :]
    source_type, source_id = {
        "app": ("INTEGRATION", f"app-{flow_id}"),
        "retired_app": ("INTEGRATION", "retired_app"),
        "sales": ("CRM_UI", "kim@example.com"),
        "flow": ("AUTOMATION_PLATFORM", f"enrollmentId:{minutes};actionExecutionIndex:0"),
        "import": ("IMPORT", minutes),
        "unmapped": ("INTEGRATION", "without_map"),
        "merge": ("MERGE_OBJECTS", None),
    }[writer]
    return {
        "object": flow_id,
        "record_id": record,
        "field": name,
        "value": value,
        "changed_at": format_time_ago(minutes=int(minutes)),
        "source_type": source_type,
        "source_id": source_id,
    }


def build_writer_rows(flow_ids):
    apps = [
        {"source_type": "integration", "source_id": f"app-{name}", "flow_id": name}
        for name in flow_ids
    ]
    other_writers = [
        {"source_type": "CRM_UI", "name": "Sales team", "owner": "Sales operations"},
        {"source_type": "INTEGRATION", "source_id": "retired_app", "flow_id": "retired"},
    ]
    user = {"destination_system": "salesforce", "source_id": SYNC_USER[:15], "flow_id": "crm"}
    return [*({"destination_system": "HubSpot"} | row for row in apps + other_writers), user]


def build_salesforce_history():
    rows = [
        ("created", "Text", None, ADMIN_USER, 90),
        ("Owner", "Text", "A Person", ADMIN_USER, 50),
        ("Owner", "EntityId", SYNC_USER, ADMIN_USER, 50),
        ("Plan__c", "Text", "pro", SYNC_USER, 40),
    ]
    return [
        {
            "Id": f"017{number}",
            "AccountId": "001Zz00000AbCdEIAV",
            "Field": name,
            "DataType": data_type,
            "OldValue": None,
            "NewValue": value,
            "CreatedById": user,
            "CreatedDate": format_time_ago(minutes=minutes).replace("Z", ".000+0000"),
        }
        for number, (name, data_type, value, user, minutes) in enumerate(rows)
    ]


@pytest.fixture(scope="module")
def audit_output(engine, create_project):
    project = prefer_runner(create_project(engine))
    changes = {name: case["changes"] for name, case in CASES.items()}
    changes |= {name: sample for name, (sample, _) in SAMPLE_CASES.items()}
    changes |= COVERAGE_CASES
    for rule_id, (clean, faulty) in PLANTED.items():
        changes |= {f"{rule_id.lower()}_clean": clean, f"{rule_id.lower()}_faulty": faulty}
    flows = [build_flow(name) for name in changes]
    fields = [build_field(SALESFORCE_FLOW, "Plan__c"), build_field(SALESFORCE_FLOW, "OwnerId")]
    for row in flows:
        other_writers = CASES.get(row["flow_id"], {"other_writers": "Sales team"}).get(
            "other_writers"
        )
        fields += [
            build_field(row, "Plan", other_writers=other_writers),
            build_field(row, "segment", writer="read_only"),
        ]
    seats_flow = build_flow("seats", destination_object="shared_login")
    seats_login = {"source_id": "app-shared_login", "flow_id": "seats"}
    project.load_input(
        "flow_inventory", [*flows, SALESFORCE_FLOW, seats_flow, build_flow("without_map")]
    )
    project.load_input("field_map", [*fields, build_field(seats_flow, "seats")])
    project.load_input("writers", [*build_writer_rows(changes), seats_login])
    changed_records = [
        {"object": name, "id": f"r{number}", "changed_at": format_time_ago(days=number - 1)}
        for name in (
            *SAMPLE_CASES,
            "wr04_clean",
            "wr04_faulty",
            "undated_record",
            "repeated_record",
        )
        for number in (*range(1, 11), 50)
    ]
    changed_records += [{"object": "undated_record", "id": "r60", "changed_at": "yesterday"}]
    changed_records += [
        {"object": "repeated_record", "id": "r1", "changed_at": format_time_ago(days=0)}
    ] * 10
    changed_records += [
        {
            "object": "complete",
            "id": "r70",
            "changed_at": format_time_ago(days=0),
            "is_deleted": "true",
        }
    ]
    project.load_input("sync_changed_records", changed_records)
    project.load_table(
        "changes", [build_change(name, text) for name in changes for text in changes[name]]
    )
    project.load_table("account_history", build_salesforce_history())
    project.write_model(
        "sync_field_history",
        """{{ sync_contracts.field_history(source('raw', 'changes'), system='hubspot') }}
        union all {{ sync_contracts.field_history(source('raw', 'account_history')) }}""",
    )
    project.vars["sync_contracts_parts"] = ["sync_writer_results"]
    project.build("+sync_checks", "+sync_summary")
    return project, project.read_findings(), project.read_checks()


@pytest.mark.parametrize("flow_id", CASES, ids=[case["name"] for case in CASES.values()])
def test_history_has_the_expected_findings(audit_output, flow_id):
    _, findings, checks = audit_output
    case = CASES[flow_id]
    assert list_findings(findings, flow_id, ("WR01", "WR02", "WR03")) == case["findings"]
    assert all(get_status(checks, rule, flow_id) == "PASS" for rule in case.get("passes", []))
    assert all(
        get_status(checks, rule, flow_id) == "NOT CHECKED" for rule in case.get("unchecked", [])
    )


@pytest.mark.parametrize("flow_id", SAMPLE_CASES)
def test_incomplete_sample_has_a_wr04_finding(audit_output, flow_id):
    _, findings, checks = audit_output
    assert list_findings(findings, flow_id, "WR04") == SAMPLE_CASES[flow_id][1]
    assert get_status(checks, "WR04", flow_id) == ("WARN" if SAMPLE_CASES[flow_id][1] else "PASS")


def get_check(checks, rule_id, flow_id, code=None):
    (check,) = (
        row
        for row in checks
        if (row["rule_id"], row["flow_id"], row["code"], row["field"])
        == (rule_id, flow_id, code, None)
    )
    return check


@pytest.mark.parametrize("rule_id", PLANTED)
def test_planted_fault_turns_a_pass_into_a_finding(audit_output, rule_id):
    _, findings, checks = audit_output
    assert get_status(checks, rule_id, f"{rule_id.lower()}_clean") == "PASS"
    assert len(list_findings(findings, f"{rule_id.lower()}_faulty", rule_id)) == 1
    assert get_status(checks, rule_id, f"{rule_id.lower()}_faulty") in ("FAIL", "WARN")


@pytest.mark.parametrize(
    ("rule_id", "flow_id", "examined", "skipped", "reason"),
    [
        ("WR02", "two_workflows", 3, 1, "several workflows"),
        ("WR02", "one_workflow", 4, 0, None),
        ("WR03", "shared_login", 1, 1, "shared login"),
        ("WR03", "unmapped_flow", 1, 1, "no rows in the field map"),
        ("WR03", "wr03_clean", 2, 0, None),
    ],
)
def test_uncompared_changes_are_skipped(audit_output, rule_id, flow_id, examined, skipped, reason):
    check = get_check(audit_output[2], rule_id, flow_id)
    assert (check["examined"], check["skipped"]) == (examined, skipped)
    assert reason in check["reason"] if reason else check["reason"] is None


def test_skipped_changes_name_their_subjects_for_history(audit_output):
    rows = audit_output[0].query(
        "select * from sync_writer_results where row_type = 'skipped_subject'"
    )
    assert {(row["rule_id"], row["flow_id"], row["subject"]) for row in rows} == {
        ("WR02", "two_workflows", "r1"),
        ("WR03", "shared_login", "shared_login.seats"),
        ("WR03", "seats", "shared_login.plan"),
    }


@pytest.mark.parametrize("flow_id", ["no_record_list", "undated_record"])
def test_missing_recent_is_not_checked_without_valid_times(audit_output, flow_id):
    assert get_check(audit_output[2], "WR04", flow_id, "MISSING_RECENT")["status"] == "NOT CHECKED"
    assert get_check(audit_output[2], "WR04", flow_id)["status"] == "PASS"


def test_repeated_record_counts_once_among_the_ten_most_recent(audit_output):
    assert list_findings(audit_output[1], "repeated_record", "WR04") == ["MISSING_RECENT WARN"]


def test_field_without_history_is_not_checked_and_mentions_audit_logs(audit_output):
    (check,) = (
        item
        for item in audit_output[2]
        if (item["rule_id"], item["flow_id"], item["field"]) == ("WR01", "complete", "segment")
    )
    assert check["status"] == "NOT CHECKED"
    assert "audit logs" in check["reason"]


def test_salesforce_lookup_is_one_change_under_its_api_name(audit_output):
    project, findings, _ = audit_output
    writer_counts = project.query("select * from sync_field_writers where object = 'account'")
    assert {(row["field"], row["changes"], row["flow_ids"]) for row in writer_counts} == {
        ("ownerid", 1, None),
        ("plan__c", 1, "crm"),
    }
    assert list_findings(findings, "crm", ("WR01", "WR03")) == ["WR01 FAIL"]


def test_no_value_or_address_is_stored(audit_output):
    project = audit_output[0]
    for table in ("stg_sync__field_history", "sync_field_writers", "sync_writer_results"):
        text = str(project.query(f"select * from {table}"))
        assert "example.com" not in text
        assert "canceled" not in text


@pytest.fixture
def run_writers(tmp_path):
    def run_with_history(history, row=None, fields=("plan",), *options):
        row = row or build_flow("billing", destination_object="companies")
        return run_command(
            *("writers", history, "--flow", row["flow_id"], *options),
            *("--inventory", write_csv(tmp_path / "inventory.csv", [row, build_flow("other")])),
            *(
                "--map",
                write_csv(tmp_path / "map.csv", [build_field(row, name) for name in fields]),
            ),
            *("--writers", write_csv(tmp_path / "writers.csv", build_writer_rows(["billing"]))),
            "--json",
        )

    return run_with_history


def build_batch_response():
    alternating_changes = [build_change("billing", text) for text in CASES["case_1"]["changes"]]
    revisions = [
        {
            "value": row["value"],
            "timestamp": row["changed_at"],
            "sourceType": row["source_type"],
            "sourceId": row["source_id"],
        }
        for row in [*reversed(alternating_changes), build_change("billing", "import free 900")]
    ]
    record = {
        "id": "7",
        "createdAt": format_time_ago(minutes=900),
        "propertiesWithHistory": {"plan": revisions},
    }
    return {"status": "COMPLETE", "results": [record]}


@pytest.mark.parametrize(
    "serialize",
    [
        lambda page: json.dumps(page).encode(),
        lambda page: json.dumps([{"results": []}, page], indent=2).encode("utf-16"),
        lambda page: f'{{"results": []}}\r\n{json.dumps(page["results"][0])}\r\n'.encode(
            "utf-8-sig"
        ),
    ],
    ids=["one response", "a list in UTF-16", "one after another"],
)
def test_alternating_writers_are_reported_from_a_hubspot_batch_response(
    run_writers, tmp_path, serialize
):
    (tmp_path / "history.json").write_bytes(serialize(build_batch_response()))
    run = run_writers(tmp_path / "history.json")
    findings = [row for row in run.json["findings"] if row["rule_id"] != "WR04"]
    assert run.code == 1
    assert [(row["rule_id"], row["subject"]) for row in findings] == [
        ("WR01", "AUTOMATION_PLATFORM"),
        ("WR02", "7"),
    ]
    assert "cannot be told apart" in findings[0]["message"]
    assert {row["flow_id"] for row in run.json["checks"]} == {"billing"}
    assert run.json["summary"]["changes_in_window"] == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(build_batch_response())[:-30], "truncated"),
        ('{"status": "error", "message": "expired"}', "no results"),
        ('{"results": [{"id": "7", "properties": {}}]}', "propertiesWithHistory"),
        (json.dumps(build_batch_response()).replace('Z"', 'Q"'), "time that is blank, invalid"),
    ],
    ids=["truncated", "an error", "no history", "bad times"],
)
def test_invalid_history_exits_with_code_2(run_writers, tmp_path, text, cause):
    (tmp_path / "history.json").write_text(text)
    run = run_writers(tmp_path / "history.json")
    assert (run.code, run.stdout) == (2, "")
    assert cause in run.stderr
    assert "history.json" in run.stderr


def test_saved_rows_are_readable_only_by_their_owner(run_writers, tmp_path):
    (tmp_path / "history.json").write_text(json.dumps(build_batch_response()))
    run = run_writers(
        tmp_path / "history.json", None, ("plan",), "--save-rows", tmp_path / "rows.csv"
    )
    assert run.code == 1
    assert (tmp_path / "rows.csv").stat().st_mode & 0o777 == 0o600


def test_empty_history_is_not_checked(run_writers, tmp_path):
    (tmp_path / "history.json").write_text('{"results": []}')
    assert run_writers(tmp_path / "history.json").json["status"] == "NOT CHECKED"


@pytest.mark.slow
def test_salesforce_export_without_data_types_is_audited(run_writers, tmp_path):
    rows = [{k: v for k, v in row.items() if k != "DataType"} for row in build_salesforce_history()]
    run = run_writers(
        write_csv(tmp_path / "history.csv", rows), SALESFORCE_FLOW, ["Plan__c", "OwnerId"]
    )
    assert list_findings(run.json["findings"], "crm", ("WR01", "WR03")) == ["WR01 FAIL"]
    assert run.json["summary"]["changes_in_window"] == 2


@pytest.mark.slow
def test_fivetran_property_history_counts_changes_in_the_window(create_project, shared_data):
    from sync_contracts.files import read_rows

    rows = read_rows(shared_data / "exports" / "fivetran_hubspot_company_property_history_data.csv")
    row = build_flow("billing", destination_object="Companies")
    project = prefer_runner(create_project())
    project.load_input("flow_inventory", [row])
    project.load_input("field_map", [build_field(row, rows[0]["name"])])
    project.load_input("sync_field_history", rows)
    project.vars["sync_contracts_now"] = "2020-06-01"
    project.build("+sync_field_writers")
    recent_rows = [row for row in rows if row["timestamp"] >= "2020-03-03"]
    (writer_counts,) = project.query("select sum(changes) as changes from sync_field_writers")
    assert writer_counts["changes"] == len(recent_rows) > 0


@pytest.mark.slow
def test_row_versions_are_rejected_as_field_history(run_writers, shared_data):
    run = run_writers(shared_data / "exports" / "fivetran_salesforce_opportunity_history_data.csv")
    assert run.code == 2
    assert "do not record the writer of a field" in run.stderr
