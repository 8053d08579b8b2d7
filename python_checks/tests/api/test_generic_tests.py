"""The generic tests and macros for user models, on each engine."""

import pytest

from billing_project import configure_project, load_exports
from sample_rows import build_flow

DESTINATION_ROWS = [{"member": f"c{n}", "is_deleted": str(n >= 200)} for n in range(230)]
VALID_OVERRIDE = {"calculated": "1", "override": "2", "reason": "Asked", "expires_on": "2099-01-01"}


def build_rows(*cells):
    return [{"cell": cell} for cell in cells]


def build_members(count):
    return build_rows(*(f"c{n}" for n in range(count)))


def build_guard_test(**arguments):
    return {
        "removal_guard": {"destination": "source('raw', 'live')", "dest_key": "member"} | arguments
    }


def build_override_case(**cells):
    return {"valid_override": {}}, [VALID_OVERRIDE | {"cell": "2"} | cells]


CASES = {
    "pass_guard_at_a_tenth": (build_guard_test(), build_members(180)),
    "fail_guard_past_it": (build_guard_test(), build_members(179)),
    "pass_guard_approved": (build_guard_test(flow_id="Audience"), build_members(150)),
    "fail_guard_past_the_approval": (build_guard_test(flow_id="audience"), build_members(149)),
    "fail_guard_empty": (build_guard_test(flow_id="everyone"), build_rows(" ")),
    "fail_guard_no_export": (
        build_guard_test(destination="source('raw', 'empty_export')"),
        build_members(5),
    ),
    "pass_ids": ({"salesforce_id": {}}, build_rows("001Zz00000AbCdE", "001Zz00000AbCdEIAV", None)),
    "fail_recased_id": ({"salesforce_id": {}}, build_rows("001zz00000abcdeiav")),
    "fail_short_id": ({"salesforce_id": {"allow_15": False}}, build_rows("001Zz00000AbCdE")),
    "pass_repeats": ({"no_case_collisions": {}}, build_rows("a", "a", "b", None)),
    "fail_collision": ({"no_case_collisions": {}}, build_rows("cus_Ab1", "cus_aB1")),
    "pass_handle": ({"not_email": {}}, build_rows("@acme", "c1")),
    "fail_address": ({"not_email": {}}, build_rows("Pat <pat@example.com>")),
    "pass_override": build_override_case(),
    "pass_no_override": build_override_case(override=None, reason=None, expires_on=None, cell="1"),
    "fail_no_reason": build_override_case(reason=" "),
    "fail_null_word_as_reason": build_override_case(reason="N/A"),
    "fail_no_expiry": build_override_case(expires_on=None),
    "fail_expired_and_applied": build_override_case(expires_on="2020-01-01"),
    "pass_own_flow": ({"flow_passes": {"flow_id": "Passing"}}, build_rows("a")),
    "fail_own_flow": ({"flow_passes": {"flow_id": "failing"}}, build_rows("a")),
    "fail_mistyped_flow": ({"flow_passes": {"flow_id": "pasing"}}, build_rows("a")),
}
EXPECTED_DATES = {
    "2026-04-01T01:09:44Z": "2026-03-31",
    "1774915200000": "2026-03-31",
    "31/03/2026": "2026-03-31",
    "3/4/2026": None,
    "soon": None,
}


@pytest.fixture(scope="module")
def build_output(engine, create_project):
    project = create_project(engine)
    project.load_table("live", DESTINATION_ROWS)
    project.load_table("empty_export", [], ["member"])
    project.load_table("dates", build_rows(*EXPECTED_DATES))
    project.load_table(
        "cases", [{"name": n} | row for n, (_, rows) in CASES.items() for row in rows]
    )
    approval = {"action": "remove", "approver": "Marketing", "expires_on": "2099-01-01"}
    max_counts = {"audience": "50", "everyone": "200"}
    project.load_input(
        "approvals",
        [approval | {"flow_id": flow_id, "max_count": n} for flow_id, n in max_counts.items()],
    )
    project.load_input("flow_inventory", [build_flow("passing")])
    tests = [
        {
            f"sync_contracts.{test_name}": {
                "name": name,
                "arguments": arguments,
                "config": {"where": f"name = '{name}'"},
            }
        }
        for name, (test, _) in CASES.items()
        for test_name, arguments in test.items()
    ]
    project.write_model("user_model", "select * from {{ source('raw', 'cases') }}")
    model_tests = [test for test in tests if "sync_contracts.flow_passes" in test]
    columns = [{"name": "cell", "data_tests": [test for test in tests if test not in model_tests]}]
    model = {"name": "user_model", "data_tests": model_tests, "columns": columns}
    project.write("models/user_model.yml", {"models": [model]})
    gate_rows = [("passing", "R1", "PASS"), ("failing", "R1", "PASS"), ("failing", "R2", "FAIL")]
    columns = ("flow_id", "rule_id", "status")
    project.load_table("sync_gate", [dict(zip(columns, row, strict=True)) for row in gate_rows])
    project.write_model(
        "days",
        """select cell, {{ sync_contracts.hubspot_date('cell', 'America/Phoenix') }} as day
        from {{ source('raw', 'dates') }}""",
    )
    return project, project.run_dbt("build", "--select", "user_model", "days")


@pytest.mark.parametrize("name", CASES)
def test_generic_test_has_the_expected_status(build_output, name):
    assert build_output[1].statuses.get(name) == name[:4], build_output[1].output


def test_hubspot_date_returns_the_local_date_or_null(build_output):
    assert {
        row["cell"]: row["day"] for row in build_output[0].query("select * from days")
    } == EXPECTED_DATES


@pytest.mark.slow
def test_failing_flow_test_skips_no_report_model(create_project):
    project = create_project()
    configure_project(project)
    load_exports(project, ["c1 pro"], ["1 c1 free"])
    project.write_model("source_model", "select * from {{ source('raw', 'source') }}")
    tables = "ref('source_model'), source('raw', 'destination')"
    call = f"sync_contracts.readback('billing', {tables}, 'account_id')"
    project.write_model("billing_readback", f"{{{{ {call} }}}}")
    test = {"sync_contracts.flow_passes": {"name": "gate", "arguments": {"flow_id": "billing"}}}
    project.write(
        "models/source_model.yml", {"models": [{"name": "source_model", "data_tests": [test]}]}
    )
    run = project.run_dbt(
        "build", "--indirect-selection", "empty", "--select", "+sync_gate", "gate"
    )
    assert run.statuses["gate"] == "fail"
    assert set(run.statuses.values()) == {"success", "fail"}
