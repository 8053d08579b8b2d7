"""The read-back as a model in a user's project, on each engine."""

import json
import re

import pytest

from harness import ROOT
from readback.public_exports import EXPORT_NAMES, load_export_scenarios
from readback.scenario import ReadbackResult, build_models
from readback.scenarios import (
    CONFIG_ERROR_SCENARIOS,
    DATA_ERROR_SCENARIOS,
    SCENARIOS,
    resolve_column_types,
)

EXPORTS_DIRECTORY = ROOT.parent / "shared" / "data" / "exports"
EXPORT_SCENARIOS = load_export_scenarios(EXPORTS_DIRECTORY) if EXPORTS_DIRECTORY.is_dir() else {}
ERROR_SCENARIOS = DATA_ERROR_SCENARIOS | CONFIG_ERROR_SCENARIOS


# Each model takes Spark several seconds. Together these execute every read-back stage, field type
# and loader convention.
SPARK_SCENARIOS = {
    *("typed_values", "typed_columns", "records", "contacts", "german_export", "no_contract"),
    *("mark_options", "mark_from_an_unmapped_column", "empty_destination"),
    *("airbyte_appended_rows", "airbyte_hubspot_json", "stitch_rows", "dlt_history"),
    *("converted_leads", "secondary_addresses"),
    *("email_in_destination", "conflicting_versions", "invalid_json"),
}
assert {*SCENARIOS, *ERROR_SCENARIOS} >= SPARK_SCENARIOS


@pytest.fixture(autouse=True)
def skip_unlisted_spark_scenario(engine, name):
    if engine == "spark" and name not in SPARK_SCENARIOS:
        pytest.skip("not in SPARK_SCENARIOS; the other engines run it")


@pytest.fixture(scope="module")
def dbt_build(request, create_project, engine):
    """Build only the scenarios whose tests were selected."""
    selected_tests = [test for test in request.session.items if test.path == request.path]
    names = {test.callspec.params["name"] for test in selected_tests}
    if engine == "spark":
        names &= SPARK_SCENARIOS
    scenarios = {
        name: resolve_column_types(engine, scenario)
        for name, scenario in (SCENARIOS | EXPORT_SCENARIOS | ERROR_SCENARIOS).items()
        if name in names
    }
    project = create_project(engine)
    return project, build_models(project, scenarios)


def list_tables(project):
    if project.engine == "spark":
        return [row["tableName"] for row in project.query("show tables")]
    schema_tables = f"information_schema.tables where table_schema = '{project.warehouse.schema}'"
    return [row["table_name"] for row in project.query(f"select table_name from {schema_tables}")]


def get_result(dbt_build, name):
    project, run = dbt_build
    assert run.statuses.get(name) == "success", run.output
    return ReadbackResult.from_model(project, name)


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario_returns_expected_findings(dbt_build, name):
    get_result(dbt_build, name).assert_matches(SCENARIOS[name])


@pytest.mark.parametrize("name", EXPORT_NAMES)
def test_public_export_reports_only_injected_faults(shared_data, dbt_build, name):
    get_result(dbt_build, name).assert_matches(EXPORT_SCENARIOS[name])


@pytest.mark.parametrize("name", ERROR_SCENARIOS)
def test_invalid_input_fails_the_model(dbt_build, name):
    project, _ = dbt_build
    results = json.loads((project.directory / "target/run_results.json").read_bytes())["results"]
    (result,) = (row for row in results if row["unique_id"] == f"model.host.{name}")
    assert result["status"] == "error"
    assert re.search(ERROR_SCENARIOS[name].error_pattern, result["message"])


@pytest.mark.parametrize("name", ["records"])
def test_findings_include_destination_record_ids(dbt_build, name):
    result = get_result(dbt_build, name)
    assert result.get_finding("DUPLICATE", "c2")["record_ids"] == "102, 103"
    assert result.get_finding("KEY_MANGLED", "0001009")["record_ids"] == "201"


@pytest.mark.parametrize("name", ["contacts", "email_in_destination"])
def test_tables_logs_and_artifacts_contain_no_personal_value(dbt_build, name):
    project, run = dbt_build
    files = [
        path
        for directory in ("logs", "target")
        for path in (project.directory / directory).rglob("*.*")
    ]
    texts = {path: path.read_text(errors="replace") for path in files if path.is_file()}
    assert {"dbt.log", "run_results.json", "contacts.sql"} <= {path.name for path in texts}
    texts["output"] = run.output
    for table in list_tables(project):
        if table == name or table.startswith(f"{name}__"):
            texts[table] = str(project.query(f"select * from {table}"))
    assert [location for location, text in texts.items() if "zqx" in text.lower()] == []
