"""Every read-back that is run both as the command and as a model."""

from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml

from readback.fault_injection import generate_faulty_scenario
from readback.scenario import Scenario


class TextLoader(yaml.SafeLoader):
    """Loads YAML timestamps as strings."""


TextLoader.add_constructor("tag:yaml.org,2002:timestamp", TextLoader.construct_yaml_str)


def load_cases(name):
    path = Path(__file__).with_name("cases") / f"{name}.yml"
    return yaml.load(path.read_text(encoding="utf-8"), TextLoader)


def create_value_scenario():
    columns = load_cases("values")
    defaults = {name: column.get("default") for name, column in columns.items()}
    tables, expected_findings = defaultdict(list), []
    for name, column in columns.items():
        if "column_finding" in column:
            expected_findings.append(f"FAIL {column['column_finding']} {name} {name}")
        for number, (expected, actual, *results) in enumerate(column["rows"], start=1):
            key = f"{name}-{number}"
            for table, value in (("expected", expected), ("destination", actual)):
                cell, code = value.split(" ") if name == "priced" else (value, "")
                tables[table].append({"key": key, **defaults, name: cell, "currency_code": code})
            for code, *cause in map(str.split, results):
                severity = "WARN" if code in ("UNKNOWN_ENUM", "BLANK_FLAGGED") else "FAIL"
                expected_findings.append(" ".join([severity, code, key, name, *cause]))
    fields = {name: column["field"] for name, column in columns.items()}
    return Scenario(
        tables,
        {"key": "key"},
        fields,
        expected_findings=expected_findings,
        unchecked=["R6", "R7", "R10"],
    )


def create_record_scenario():
    settings = load_cases("records")
    defaults, tables, expected_findings = settings.pop("default_cells"), defaultdict(list), []
    for case in settings.pop("cases").values():
        expected_findings += case.pop("expected_findings", [])
        for table, rows in case.items():
            tables[table] += [defaults.get(table, {}) | row for row in rows]
    return Scenario(tables, expected_findings=expected_findings, **settings)


def create_audience_scenario(live_count, expected_count, absent=(), **expectations):
    """The destination has the first `live_count` members, the source the first `expected_count`."""

    def build_member_rows(numbers):
        return [{"key": f"m{number}", "band": "high"} for number in numbers]

    return Scenario(
        tables={
            "expected": build_member_rows(range(expected_count)),
            "destination": build_member_rows(range(live_count)),
            "expected_absent": [{"key": f"m{number}"} for number in absent],
        },
        options={"key": "key"},
        fields={"band": {}},
        flow={"membership_contract": "current", "removal_policy": "delete"},
        columns={
            "expected": ["key", "band"],
            "destination": ["key", "band"],
            "expected_absent": ["key"],
        },
        **expectations,
    )


def create_removal_scenario(live_count, expected_count, *extra_findings):
    expected_findings = [
        f"FAIL UNEXPECTED m{number}" for number in range(expected_count, live_count)
    ]
    return create_audience_scenario(
        live_count,
        expected_count,
        expected_findings=[*expected_findings, *extra_findings],
        unchecked=["R6", "R7"],
    )


def create_typed_scenario():
    """Compare typed warehouse columns with the same type, a different type and text."""
    day, late_evening = "2026-03-31", "2026-03-31 23:30:00"
    # The field type, each side's column type, and an expected, an equal and a different value.
    columns = {
        "amount": ("currency", "decimal(12, 2)", "decimal(12, 2)", "10.5", "10.5", "10.51"),
        "score": ("number", "decimal(20, 1)", "float8", "87000000", "87000000", "87000002"),
        "seats": ("integer", "bigint", None, "1200", "1,200.0", "1,201.0"),
        "paying": ("boolean", "boolean", None, "false", "No", "Yes"),
        "renews": ("date", "date", "timestamp_tz", day, f"{day} 00:00:00Z", "2026-04-03 00:00:00Z"),
        "seen": (
            "datetime",
            "timestamp_tz",
            None,
            f"{late_evening}Z",
            "1774999800000",
            "1774999801000",
        ),
        "signed": (
            "datetime",
            "timestamp_ntz",
            "timestamp_tz",
            late_evening,
            f"{late_evening}Z",
            f"{day} 23:31:00Z",
        ),
    }
    type_names, *sides, expected, equal_values, different_values = (
        dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)
    )
    keys = {"expected": {"key": "bigint"}, "destination": {"key": "float8", "archived": "boolean"}}
    return Scenario(
        tables={
            "expected": [*({"key": key} | expected for key in "1235"), {"key": "4"}],
            "destination": [
                {"key": "1", "archived": "false"} | equal_values,
                {"key": "2"} | different_values,
                {"key": "3"},
                {"key": "4"} | equal_values,
                {"key": "5", "archived": "true"} | equal_values,
            ],
        },
        options={"key": "key"},
        fields={
            name: {"type": type_name, "blank_policy": "clear"}
            for name, type_name in type_names.items()
        },
        types={
            table: keys[table] | {name: type_name for name, type_name in side.items() if type_name}
            for table, side in zip(keys, sides, strict=True)
        },
        expected_findings=[
            "FAIL MISSING 5 deleted",
            *(f"FAIL VALUE_MISMATCH 2 {name}" for name in columns if name != "amount"),
            "FAIL VALUE_MISMATCH 2 amount rounding",
            *(f"FAIL VALUE_MISSING 3 {name}" for name in columns),
            *(f"FAIL NOT_CLEARED 4 {name}" for name in columns),
        ],
        unchecked=["R6", "R7", "R10"],
    )


def resolve_column_types(engine, scenario):
    names = {"timestamp_tz": "timestamptz", "timestamp_ntz": "timestamp"}
    if engine == "spark":
        names = {"timestamp_tz": "timestamp", "float8": "double"}
    types = {
        table: {column: names.get(type_name, type_name) for column, type_name in type_names.items()}
        for table, type_names in scenario.types.items()
    }
    return replace(scenario, types=types)


def create_staleness_scenarios():
    """The flow's freshness target is an hour, and its default cadence is a day."""

    def create_scenario(exported_hours, changed_hours, plan="free", expected_findings=(), **flow):
        def format_time(hours):
            return (datetime.now(UTC) - timedelta(hours=hours)).isoformat(timespec="seconds")

        expected = [{"key": "a", "plan": "pro", "changed": format_time(changed_hours)}]
        expected.append({"key": "b", "plan": "pro", "changed": format_time(9000)})
        destination = [{"key": "b", "plan": "pro"}, *[{"key": "a", "plan": plan}] * bool(plan)]
        return Scenario(
            tables={"expected": expected, "destination": destination},
            options={
                "key": "key",
                "changed_at": "changed",
                "exported_at": format_time(exported_hours),
            },
            fields={"plan": {}},
            flow=flow,
            expected_findings=expected_findings,
            unchecked=["R6", "R7", "R10"],
            skipped={"R2": int(-24 < changed_hours < exported_hours + 1)},
        )

    failure, warning = ["FAIL STALE_DESTINATION"], ["WARN STALE_DESTINATION"]
    return {
        "pending_within_cadence": create_scenario(20, 19),
        "overdue_and_different": create_scenario(720, 480, expected_findings=failure),
        "overdue_and_missing": create_scenario(720, 480, plan=None, expected_findings=failure),
        "overdue_and_equal": create_scenario(720, 480, plan="pro", expected_findings=warning),
        "within_weekly_cadence": create_scenario(100, 90, reconciliation_cadence="weekly"),
        "change_in_the_far_future": create_scenario(
            1, -9000, expected_findings=["FAIL VALUE_MISMATCH a plan"]
        ),
    }


SCENARIOS = {
    "typed_values": create_value_scenario(),
    "records": create_record_scenario(),
    **{
        name: Scenario(**case)
        for file in ("options", "formats", "loaders")
        for name, case in load_cases(file).items()
    },
    **create_staleness_scenarios(),
    "typed_columns": create_typed_scenario(),
    "injected_faults": generate_faulty_scenario(seed=1),
    "removals_above_ten_percent": create_removal_scenario(200, 179, "FAIL REMOVAL_GUARD"),
    "removals_at_ten_percent": create_removal_scenario(200, 180),
    "removals_above_1000": create_removal_scenario(50_000, 48_999, "FAIL REMOVAL_GUARD"),
    "removals_at_1000": create_removal_scenario(50_000, 49_000),
    "empty_destination": create_audience_scenario(
        0,
        2,
        absent=[9],
        expected_findings=["FAIL MISSING m0", "FAIL MISSING m1"],
        unchecked=["R3", "R4", "R5", "R6", "R7", "R8", "R9", "R10"],
    ),
    "only_absent_keys": create_audience_scenario(
        3,
        0,
        absent=[2, 9],
        expected_findings=["FAIL STILL_PRESENT m2"],
        unchecked=["R1", "R2", "R3", "R4", "R5", "R7", "R9", "R10"],
    ),
}


def create_error_scenario(message_pattern, /, tables=None, **overrides):
    """Return a valid scenario with one defect. Its email address must appear in no message."""
    valid_tables = {
        "expected": [{"key": "a1", "plan": "zqx@example.com", "changed": "2026-01-01"}],
        "destination": [{"id": "1", "key": "a1", "plan": "pro"}],
        "expected_absent": [{"key": "a2"}],
    }
    settings = {"fields": {"plan": {}}, "columns": {"expected": ["key", "plan", "changed"]}}
    options = {"key": "key", "dest_id": "id"} | overrides.pop("options", {})
    return Scenario(
        valid_tables | (tables or {}),
        options,
        error_pattern=message_pattern,
        **settings | overrides,
    )


EMAIL_ADDRESS = "zqx.key@example.com"
BASELINE = {"baseline": [{"id": "1", "plan": "pro"}]}
DATA_ERROR_SCENARIOS = {
    "email_in_expected": create_error_scenario(
        "expected.*the key key holds email addresses.*email.keys",
        {"expected": [{"key": EMAIL_ADDRESS}]},
    ),
    "email_in_destination": create_error_scenario(
        "destination.*the key key holds email addresses",
        {"destination": [{"id": "1", "key": EMAIL_ADDRESS, "plan": "pro"}]},
    ),
    "email_in_record_id": create_error_scenario(
        "destination.*the record ID id holds email addresses",
        {"destination": [{"id": EMAIL_ADDRESS, "key": "a1", "plan": "pro"}]},
    ),
    "email_in_absent": create_error_scenario(
        "absent.*the key key holds email addresses", {"expected_absent": [{"key": EMAIL_ADDRESS}]}
    ),
    "conflicting_versions": create_error_scenario(
        "destination.*the record ID id repeats with different values, for 1 of its IDs, such as 1,",
        {"destination": [{"id": "1", "key": "a1", "plan": plan} for plan in ("pro", "free")]},
    ),
    "stale_source": replace(
        create_audience_scenario(200, 0), error_pattern="expected.* is empty: no row has a value"
    ),
    "no_keyed_row": create_error_scenario(
        "expected.* is empty",
        {"expected": [{"key": " ", "plan": "pro"}], "expected_absent": [{"key": " "}]},
    ),
}
CONFIG_ERROR_SCENARIOS = {
    "no_owned_column": create_error_scenario(
        "destination.* has no column plan, which is an owned field",
        {"destination": [{"id": "1", "key": "a1"}]},
    ),
    "no_expected_column": create_error_scenario(
        "expected.* has no column mrr", fields={"plan": {}, "mrr": {}}
    ),
    "no_key": create_error_scenario(
        "expected.* has no column ref, which is the key", options={"key": "ref"}
    ),
    "no_dest_key": create_error_scenario(
        "destination.* has no column ref", options={"dest_key": "ref"}
    ),
    "no_id": create_error_scenario(
        "has no column ref, which is the record ID", options={"dest_id": "ref"}
    ),
    "no_absent_key": create_error_scenario(
        "absent.* has no column key", {"expected_absent": [{"ref": "a2"}]}
    ),
    "no_baseline_id": create_error_scenario(
        "baseline.* has no column id", {"baseline": [{"key": "a1"}]}
    ),
    "name_and_label": create_error_scenario(
        "has both plan and its export_header, billing_plan",
        {"destination": [{"id": "1", "key": "a1", "plan": "pro", "billing_plan": "team"}]},
        fields={"plan": {"export_header": "Billing plan"}},
    ),
    "invalid_json": create_error_scenario(
        "destination.*the column properties is not a JSON object in 1 of its rows",
        {
            "destination": [
                {"id": "1", "properties": '{"key": "a1", "plan": "pro"}'},
                {"id": "2", "properties": '{"key": "a2", "plan": "zqx'},
            ]
        },
    ),
    "no_map_rows": create_error_scenario("The field map has no rows for the flow", fields={}),
    "field_not_owned": create_error_scenario(
        "does not give changed to the flow", options={"fields": "changed"}
    ),
    "no_scope_column": create_error_scenario(
        "no column brand, which is the scope", options={"scope": "brand=x"}
    ),
    "watch_without_baseline": create_error_scenario(
        "watch needs (--)?baseline", options={"watch": "plan"}
    ),
    "watch_owned": create_error_scenario(
        "plan .* cannot be watched", BASELINE, options={"watch": "plan"}
    ),
    "changed_at_without_exported_at": create_error_scenario(
        "changed.at needs .*exported", options={"changed_at": "changed"}
    ),
    "invalid_export_time": create_error_scenario(
        "exported.at is not a valid time",
        options={"changed_at": "changed", "exported_at": "3/4/2026"},
    ),
}
