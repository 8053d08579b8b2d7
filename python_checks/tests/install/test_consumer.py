"""The package in a host project whose names, macros and configs conflict with its own."""

import re

import pytest
from click.testing import CliRunner

from harness import ROOT
from sync_contracts.cli import main

# The starter flow, with a domain as its match key and one mismatched destination value.
EXPECTED_FAILURES = {("ID01", "billing_to_crm"), ("R4", "0001011")}
HOST_MODELS = ("checks", "findings", "gate", "results", "approvals", "writers")


def render_conflicting_macros():
    """Return a macro that raises for each macro and generic test name in the package."""
    text = "".join(
        path.read_text()
        for directory in ("macros", "tests")
        for path in (ROOT / directory).rglob("*.sql")
    )
    # Dispatched implementations are meant to be overridden, so they are excluded.
    definitions = set(re.findall(r"{%-? *(macro|test) (?!\w+__)(\w+)\(", text))
    return "\n".join(
        f"{{% {kind} {name}() %}}{{{{ exceptions.raise_compiler_error('host {name}') }}}}"
        f"{{{{ varargs }}}}{{{{ kwargs }}}}{{% end{kind} %}}"
        for kind, name in sorted(definitions)
    )


def replace_in_file(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def configure_host_project(project, materialized):
    project.vars |= {"hide_values": True, "readbacks": ["checks"], "inputs": {"field_map": False}}
    project.vars["sync_contracts_readbacks"] = ["billing_to_crm_readback"]
    project.config["models"] = {"+materialized": materialized}
    project.arguments()
    run = CliRunner().invoke(main, ["init", str(project.directory)])
    assert run.exit_code == 0, run.output
    for name in HOST_MODELS:
        project.write_model(name, "select 'mine' as owner")
    project.write("macros/same_names.sql", render_conflicting_macros())
    seeds = project.directory / "seeds" / "sync_contracts"
    replace_in_file(seeds / "flow_inventory.csv", ",source_id,", ",domain,")
    replace_in_file(seeds / "sample_crm_companies.csv", ",8400,", ",84,")
    return project


def read_failures(project):
    return {
        (row["rule_id"], row["subject"])
        for row in project.read_findings()
        if row["severity"] == "FAIL"
    }


@pytest.fixture(scope="module")
def built_project(create_project, engine):
    if engine == "spark":
        pytest.skip("name resolution does not depend on the engine")
    project = configure_host_project(create_project(engine), "view")
    project.config["data_tests"] = {"+severity": "warn"}
    project.config["seeds"] = {"+full_refresh": False}
    return project, project.run_dbt("build")


def test_findings_are_unaffected_by_name_conflicts(built_project):
    project, run = built_project
    assert run.statuses["sync_gate"] == "success", run.output
    assert read_failures(project) == EXPECTED_FAILURES
    (mismatch,) = (row for row in project.read_findings() if row["rule_id"] == "R4")
    assert (mismatch["expected"], mismatch["actual"]) == ("8400.00", "84")


def test_unscoped_severity_does_not_disable_the_gate(built_project):
    _, run = built_project
    assert not run.success
    assert "ID01, R4 failed" in run.output


def test_host_models_are_unchanged_and_the_example_is_disabled(built_project):
    project, _ = built_project
    for name in HOST_MODELS:
        assert project.query(f"select * from {name}") == [{"owner": "mine"}]
    assert {row["flow_id"] for row in project.read_checks()} - {None} == {"billing_to_crm"}


def test_results_are_tables_despite_an_unscoped_view_materialization(built_project):
    project, _ = built_project
    table_types = project.query(
        "select table_type from information_schema.tables where table_name = 'sync_findings' "
        f"and table_schema = '{project.warehouse.schema}'"
    )
    assert table_types == [{"table_type": "BASE TABLE"}]


@pytest.mark.slow
@pytest.mark.parametrize("materialized", ["incremental", "ephemeral"])
def test_unsupported_materialization_raises(create_project, materialized):
    run = configure_host_project(create_project(), materialized).run_dbt("build")
    assert not run.success
    assert "Move that +materialized under your own project name" in run.output


@pytest.mark.slow
def test_missing_inventory_error_names_the_input(create_project):
    project = configure_host_project(create_project(), "table")
    for path in project.directory.glob("seeds/sync_contracts/flow_inventory.*"):
        path.unlink()
    run = project.run_dbt("build")
    assert not run.success
    assert re.search("sync_contracts: .*flow_inventory", run.output), run.output
