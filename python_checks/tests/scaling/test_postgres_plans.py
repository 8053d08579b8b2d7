"""No statement is quadratic on Postgres, according to the row counts of its executed plan."""

import pytest

import warehouses
from conftest import ENGINES
from harness import Project
from scaling import full_project
from scaling.full_project import find_quadratic_nodes

RECORD_COUNT = 2000


@pytest.fixture(scope="module")
def project(request, tmp_path_factory):
    """A project on a dedicated server, because the plans are read from the server log."""
    if "postgres" not in ENGINES:
        pytest.skip("SYNC_TEST_ENGINES does not include postgres")
    request.getfixturevalue("postgres_server")  # skips or fails if Postgres is not installed
    with warehouses.start_temporary_postgres() as server:
        project = Project(tmp_path_factory.mktemp("scaling"), warehouses.Postgres(server))
        full_project.configure_project(project)
        full_project.enable_plan_log(project)
        yield project


@pytest.fixture(scope="module")
def statements(project):
    for run_index in (0, 1):
        full_project.load_tables(project, RECORD_COUNT, run_index)
        project.build()
        full_project.read_public_views(project)
    return full_project.read_statements(project)


def test_project_exercises_every_feature(project, statements):
    rule_ids = {finding["rule_id"] for finding in project.read_findings()}
    assert {"R2", "R4", "R7", "WP01", "WR02", "WV01", "XW01", "XW02", "IR05"} <= rule_ids
    states = project.query("select distinct state from sync_finding_history")
    assert {"open", "ended"} <= {row["state"] for row in states}
    node_names = {statement.node_name for statement in statements}
    assert {"sync_crosswalk_identity_results", "sync_finding_history", "identity_map"} <= node_names


def test_no_statement_is_quadratic(statements):
    violations = {
        (statement.node_name, node_type)
        for statement in statements
        for node_type in find_quadratic_nodes(statement.plan, RECORD_COUNT)
    }
    assert violations == set()


def test_history_view_has_no_nested_loop_under_a_selective_filter(project, statements):
    plan = project.query(
        "explain select * from sync_finding_history where rule_id = 'none' and subject = 'none'"
    )
    assert "Full Join" in str(plan)
    assert "Nested Loop" not in str(plan)


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("expected as a join expected as b on a.seats < b.seats", {"Nested Loop", "Row count"}),
        ("expected as a join expected as b on a.plan = b.plan", {"Row count"}),
        ("expected where seats not in (select seats from company)", {"SubPlan"}),
        ("expected as a join expected as b on a.seats = b.seats", set()),
    ],
)
def test_plan_analysis_detects_quadratic_statements(project, statements, sql, expected):
    project.query(f'/* "node_id": "model.host.probe" */ select count(*) from {sql}')
    (statement,) = full_project.read_statements(project)
    assert set(find_quadratic_nodes(statement.plan, RECORD_COUNT)) == expected
