"""Damaged and stale inputs in dbt models, and history across two builds that are two days apart."""

from collections import Counter
from datetime import datetime, timedelta

import pytest

from billing_project import CROSSWALK_COLUMNS
from runner_project import prefer_runner
from sample_rows import build_field, build_flow

pytestmark = pytest.mark.slow
FIRST_BUILD_AT = datetime(2026, 5, 4, 9)
SECOND_BUILD_AT = FIRST_BUILD_AT + timedelta(days=2)
ROW_COUNT = 30
FIELDS = {
    "mrr": {"type": "number"},
    "seats": {"type": "integer"},
    "renewal": {"type": "date"},
    "note": {"blank_policy": "clear"},
}
EXPECTED_ROWS = [
    {"account_id": f"k{index}", "mrr": f"{index + 1}0", "seats": "7", "renewal": "2026-06-05"}
    | {"note": f"note {index}", "changed_at": "2026-01-01T00:00:00Z"}
    for index in range(ROW_COUNT)
]
RECORDS = [
    row | {"id": str(500 + index), "_fivetran_synced": "2026-03-01T00:00:00Z"}
    for index, row in enumerate(EXPECTED_ROWS)
]
# The flow on which each rule passes in the first build, and has a finding in the second.
PLANTED = {"EQ01": "unresolved", "FR04": "abandoned"}


def change_rows(rows, count=ROW_COUNT, **cells):
    """Return `rows` with `cells` changed in the first `count`."""
    return [row | cells for row in rows[:count]] + rows[count:]


def format_loader_options(flow_id):
    table = f"source('raw', '{flow_id}_destination')"
    sql = f"'(select max(_fivetran_synced) from ' ~ {table} ~ ')'"
    return f"changed_at='changed_at', exported_at={{'sql': {sql}}}"


class Scenario:
    """Adds flows, each with its own tables and models, to one project."""

    def __init__(self, project):
        self.project = project
        self.flows, self.fields, self.changed_models = {}, {}, []
        self.models = {"readback": set(), "write_plan": set()}

    def add_flow(self, flow_id, macros, expected, records, options="", **cells):
        row = build_flow(flow_id, removal_policy="archive", membership_contract="current", **cells)
        self.flows[flow_id] = row
        self.fields[flow_id] = [
            build_field(row, name, **changes) for name, changes in FIELDS.items()
        ]
        self.project.load_table(f"{flow_id}_expected", expected)
        self.project.load_table(f"{flow_id}_destination", records, list((records or RECORDS)[0]))
        tables = f"source('raw', '{flow_id}_expected'), source('raw', '{flow_id}_destination')"
        for macro in macros.split():
            call = f"{macro}('{flow_id}', {tables}, 'account_id', dest_id='id', {options})"
            self.project.write_model(f"{flow_id}_{macro}", f"{{{{ sync_contracts.{call} }}}}")
            self.models[macro].add(f"{flow_id}_{macro}")
            self.changed_models.append(f"{flow_id}_{macro}")

    def build(self, now, *selectors):
        """Build at the time `now`, and return the tables that the tests read."""
        project = self.project
        project.load_input("flow_inventory", list(self.flows.values()))
        project.load_input("crosswalk", [], CROSSWALK_COLUMNS)
        project.load_input("field_map", [row for rows in self.fields.values() for row in rows])
        parts = ("readback", "plan", "history")
        project.vars.update(
            sync_contracts_now=str(now),
            sync_contracts_readbacks=sorted(self.models["readback"]),
            sync_contracts_write_plans=sorted(self.models["write_plan"]),
            sync_contracts_parts=[f"sync_{part}_results" for part in parts],
        )
        project.build(*selectors)
        self.changed_models = []
        return {
            "findings": project.read_findings(),
            "checks": project.read_checks(),
            "history": project.query("select * from sync_finding_history"),
        } | {name: project.query(f"select * from {name}") for name in self.models["write_plan"]}


def add_damaged_flows(scenario):
    both_macros = "readback write_plan"
    overdue_rows = change_rows(EXPECTED_ROWS, 3, mrr="999", changed_at="2026-04-01T00:00:00Z")
    overdue_rows[-1] = overdue_rows[-1] | {"note": "differs, and is not pending"}
    for flow_id, expected in (("dead_connector", overdue_rows), ("quiet_table", EXPECTED_ROWS)):
        scenario.add_flow(flow_id, both_macros, expected, RECORDS, format_loader_options(flow_id))
    for flow_id, expected, records, options in (
        ("all_zero", change_rows(EXPECTED_ROWS, mrr="0"), RECORDS, ""),
        ("all_blank", change_rows(EXPECTED_ROWS, note=None), RECORDS, ""),
        ("header_only_export", EXPECTED_ROWS[:3], [], ""),
        (
            "prefixed_keys",
            [row | {"account_id": f"org-{row['account_id']}"} for row in EXPECTED_ROWS],
            RECORDS,
            "",
        ),
        (
            "null_words",
            [
                row | {"note": ("NULL", "None", "nan", "\\N", "undefined")[index % 5]}
                for index, row in enumerate(EXPECTED_ROWS)
            ],
            RECORDS,
            "",
        ),
        (
            "thousands_point",
            change_rows(EXPECTED_ROWS, 1, mrr="2.400,75", seats="12.000"),
            change_rows(RECORDS, 1, mrr="2400.75", seats="12000"),
            "",
        ),
        (
            "stray_date",
            change_rows(change_rows(EXPECTED_ROWS, renewal="06/05/2026"), 1, renewal="25/06/2026"),
            RECORDS,
            "date_order='mdy'",
        ),
        (
            "stale_export",
            change_rows(EXPECTED_ROWS, 1, mrr="5"),
            RECORDS,
            "exported_at='2026-05-01'",
        ),
    ):
        scenario.add_flow(flow_id, "write_plan", expected, records, options)


def add_repeated_flows(scenario, now):
    """The flows of both builds. In the second, rows become pending and the baseline is dropped."""
    is_first = now == FIRST_BUILD_AT
    for flow_id, is_unique in (("rebuilt_plan", "yes"), ("non_unique_key", "no")):
        scenario.add_flow(
            *(flow_id, "write_plan", EXPECTED_ROWS, RECORDS[1:]),
            destination_unique=is_unique,
            freshness_target_minutes="10000",
        )

    # k0 differs, k1 is missing, and k2 differs until the second build.
    expected = EXPECTED_ROWS if is_first else change_rows(EXPECTED_ROWS, 2, changed_at=str(now))
    records = change_rows([RECORDS[0], *RECORDS[2:]], 2 if is_first else 1, seats="8")
    options = f"changed_at='changed_at', exported_at='{now}'"
    scenario.add_flow("unresolved", "readback", expected, records, options)
    scenario.add_flow("personal_keys", "readback", expected, records, f"{options}, email_keys=true")

    # k0 is overwritten with a blank, and k1 lacks a value until the second build.
    scenario.project.load_table("baseline", RECORDS)
    scenario.add_flow(
        *("dropped_baseline", "readback", change_rows(EXPECTED_ROWS, 1, seats=None)),
        change_rows(RECORDS, 2 if is_first else 1, seats=None),
        "baseline=source('raw', 'baseline'), watch='changed_at'" if is_first else "",
    )


@pytest.fixture(scope="module")
def builds(engine, create_project):
    if engine == "spark":
        pytest.skip("two builds of twenty models take Spark too long")
    scenario = Scenario(prefer_runner(create_project(engine)))
    add_damaged_flows(scenario)
    add_repeated_flows(scenario, FIRST_BUILD_AT)
    scenario.add_flow("abandoned", "readback", EXPECTED_ROWS, RECORDS)
    first = scenario.build(FIRST_BUILD_AT, "+sync_gate")

    (scenario.project.directory / "models" / "abandoned_readback.sql").unlink()
    scenario.models["readback"].remove("abandoned_readback")
    add_repeated_flows(scenario, SECOND_BUILD_AT)
    selectors = [f"{name}+,+sync_gate" for name in scenario.changed_models]
    return first, scenario.build(SECOND_BUILD_AT, *selectors)


def count_actions(build, flow_id):
    return Counter(f"{row['action']} {row['reason']}" for row in build[f"{flow_id}_write_plan"])


def get_statuses(build, flow_id, rule_id, code=None):
    return {
        row["status"]
        for row in build["checks"]
        if (row["flow_id"], row["rule_id"], row["code"]) == (flow_id, rule_id, code)
    }


def get_states(build, flow_id, rule_id):
    rows = (
        row for row in build["history"] if (row["flow_id"], row["rule_id"]) == (flow_id, rule_id)
    )
    return sorted((row["code"], row["state"]) for row in rows)


@pytest.mark.parametrize(
    ("flow_id", "rule_id", "status", "expected_actions"),
    [
        ("all_zero", "R10", "FAIL", {"exception held_update": 30}),
        ("all_blank", "R10", "FAIL", {"exception held_clear": 30}),
        ("header_only_export", "R10", "FAIL", {"exception held_create": 3}),
        (
            "prefixed_keys",
            "R10",
            "FAIL",
            {"exception held_create": 30, "exception held_remove": 30},
        ),
        ("null_words", "WP01", "WARN", {"exception null_marker": 30}),
        ("thousands_point", "WP01", "PASS", {"skip unchanged": 30}),
        ("stray_date", "WP01", "WARN", {"exception invalid_value": 1, "skip unchanged": 29}),
        ("stale_export", "R11", "FAIL", {"exception held_stale": 1, "skip unchanged": 29}),
        (
            *("dead_connector", "R11", "FAIL"),
            {"skip in_flight": 3, "exception held_stale": 1, "skip unchanged": 26},
        ),
        ("quiet_table", "R11", "PASS", {"skip unchanged": 30}),
    ],
)
def test_damaged_input_releases_no_write(builds, flow_id, rule_id, status, expected_actions):
    assert count_actions(builds[0], flow_id) == expected_actions
    assert get_statuses(builds[0], flow_id, rule_id) == {status}


def test_dead_connector_fails_the_readback_and_the_plan(builds):
    findings = [row for row in builds[0]["findings"] if row["rule_id"] == "R11"]
    assert Counter((row["flow_id"], row["field"], row["severity"]) for row in findings) == {
        ("dead_connector", None, "FAIL"): 1,
        ("dead_connector", "plan", "FAIL"): 1,
        ("stale_export", "plan", "FAIL"): 1,
    }


def test_rebuilt_plan_repeats_a_create_only_if_the_key_is_unique(builds):
    created_counts = {"create new": 1, "skip unchanged": 29}
    pending_counts = {"skip pending_create": 1, "skip unchanged": 29}
    assert [count_actions(build, "rebuilt_plan") for build in builds] == [
        created_counts,
        created_counts,
    ]
    assert [count_actions(build, "non_unique_key") for build in builds] == [
        created_counts,
        pending_counts,
    ]


@pytest.mark.parametrize("flow_id", ["unresolved", "personal_keys"])
def test_finding_on_a_pending_row_stays_open_as_unchecked(builds, flow_id):
    first, second = (
        get_states(build, flow_id, "R2") + get_states(build, flow_id, "R4") for build in builds
    )
    assert first == [("MISSING", "open"), *[("VALUE_MISMATCH", "open")] * 2]
    assert second == [
        ("MISSING", "unchecked"),
        ("VALUE_MISMATCH", "ended"),
        ("VALUE_MISMATCH", "unchecked"),
    ]
    subjects = {row["subject"] for row in builds[1]["history"] if row["flow_id"] == flow_id}
    assert ("k1" in subjects) == (flow_id == "unresolved")


def test_blank_overwrite_stays_open_without_a_baseline(builds):
    assert [get_states(build, "dropped_baseline", "R5") for build in builds] == [
        [("BLANK_OVERWRITE", "open"), ("VALUE_MISSING", "open")],
        [("BLANK_OVERWRITE", "unchecked"), ("VALUE_MISSING", "ended")],
    ]
    assert get_statuses(builds[1], "dropped_baseline", "R5", "BLANK_OVERWRITE") == {"NOT CHECKED"}


@pytest.mark.parametrize(("rule_id", "flow_id"), PLANTED.items())
def test_planted_fault_turns_pass_into_finding(builds, rule_id, flow_id):
    assert get_statuses(builds[0], flow_id, rule_id) == {"PASS"}
    assert get_statuses(builds[1], flow_id, rule_id) in ({"FAIL"}, {"WARN"})
    assert get_states(builds[1], flow_id, rule_id) == [(rule_id, "open")]
