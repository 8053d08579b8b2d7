"""The two example projects, built with the commands in their READMEs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from harness import PACKAGE_PARTS, ROOT, run_command
from sync_contracts.rules.registry import load_rules

FAULTY_DIRECTORY = ROOT / "examples" / "faulty"
LINT_FAMILIES = {"CT", "MS", "ID", "RM", "FO", "BL", "VL", "RT", "WH", "OP", "CP", "TP", "MP", "WV"}
LINT_RULES = {rule.id for rule in load_rules().values() if rule.family in LINT_FAMILIES}


def run_dbt(directory, *arguments):
    return subprocess.run(
        [Path(sys.executable).with_name("dbt"), *arguments, "--no-use-colors"],
        cwd=directory,
        env={name: value for name, value in os.environ.items() if not name.startswith("DBT_")},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def run_query(path, sql):
    with duckdb.connect(path) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def project_copy(tmp_path):
    ignore_artifacts = shutil.ignore_patterns("target", "logs", "dbt_packages", "*.duckdb")
    for part in (*PACKAGE_PARTS, "profiles.yml", "vars.yml", "examples"):
        if (ROOT / part).is_dir():
            shutil.copytree(ROOT / part, tmp_path / part, ignore=ignore_artifacts)
        else:
            shutil.copy(ROOT / part, tmp_path / part)
    return tmp_path


def build_lint_arguments(seeds):
    names = ("field_map", "test_plan", "attestations", "waivers")
    file_options = [f"--{name.replace('_', '-')}={seeds / name}.csv" for name in names]
    return ["lint", "--json", f"--inventory={seeds / 'flow_inventory.csv'}", *file_options]


def test_faulty_example_violates_every_lint_rule():
    run = run_command(*build_lint_arguments(FAULTY_DIRECTORY / "seeds"))
    assert run.code == 1
    assert {finding["rule_id"] for finding in run.json["findings"]} == LINT_RULES


@pytest.mark.slow
def test_faulty_example_build_fails_and_reports_every_rule(project_copy):
    directory = project_copy / "examples" / "faulty"
    assert run_dbt(directory, "deps").returncode == 0
    run = run_dbt(directory, "build")
    assert run.returncode == 1
    assert "FAIL 1 account_health_OV01" in run.stdout
    assert "unit_test" not in run.stdout
    # EQ01 and IR05 need the state of a previous run. IR05 also needs a deleted record to return.
    records = directory / "seeds" / "customer_records.csv"
    records.write_text(records.read_text().replace(",true", ",false"))
    selection = ["--select", "customer_records+", "--exclude-resource-type", "test"]
    run = run_dbt(directory, "build", *selection)
    assert run.returncode == 0, run.stdout
    rows = run_query(directory / "faulty.duckdb", "select distinct rule_id from sync_findings")
    # OV01 is a dbt test with no finding. The example has no iPaaS export (IX) or catalogue (CA).
    expected = {rule.id for rule in load_rules().values() if rule.family not in {"OV", "IX", "CA"}}
    assert "R11" in expected
    assert expected - {rule_id for (rule_id,) in rows} == set()


@pytest.mark.slow
def test_example_build_passes_and_fails_with_domain_key(project_copy):
    database = project_copy / "sync_contracts.duckdb"
    run = run_dbt(project_copy, "build")
    assert run.returncode == 0, run.stdout
    assert "PASS sync_checks::" in run.stdout
    failures_sql = (
        "select rule_id, flow_id, waived from sync_findings where severity = 'FAIL' order by 2"
    )
    assert run_query(database, failures_sql) == [("ID01", "partner_accounts_import", True)]

    queues_sql = "select examined from sync_checks where rule_id = 'FR03'"
    assert run_query(database, queues_sql) == [(2,)]

    inventory = project_copy / "seeds" / "flow_inventory.csv"
    inventory.write_text(inventory.read_text().replace(",source_id,", ",domain,", 1))
    run = run_dbt(project_copy, "build", "--select", "+tag:ID01")
    assert run.returncode == 1
    assert "FAIL   ID01 billing_to_hubspot" in run.stdout
    assert ("ID01", "billing_to_hubspot", False) in run_query(database, failures_sql)

    def run_analysis(name, vars_yaml):
        compile_run = run_dbt(project_copy, "compile", "--select", name, "--vars", vars_yaml)
        assert compile_run.returncode == 0, compile_run.stdout
        compiled = (
            project_copy / "target" / "compiled" / "sync_contracts" / "analyses" / f"{name}.sql"
        )
        return [row[:2] for row in run_query(database, compiled.read_text())]

    assert run_analysis("sync_who_writes_this_field", "{field: MRR}") == [
        ("hubspot.companies.mrr", "billing_to_hubspot")
    ]
    assert run_analysis("sync_failing_for_owner", "{owner: Billing engineering}") == [
        ("billing_to_hubspot", "ID01")
    ]
    assert run_analysis("sync_flows_with_personal_data", "{}") == [
        ("webinar_signup_to_hubspot", "email")
    ]


@pytest.mark.slow
def test_only_api_versions_expire_in_the_example_contracts(project_copy):
    future_vars = "{sync_contracts_now: '2046-01-01', sync_contracts_parts: [sync_lint_results]}"
    assert run_dbt(
        project_copy, "build", "--select", "+sync_findings", "--vars", future_vars
    ).returncode in (0, 1)
    failures_sql = (
        "select distinct rule_id from sync_findings where severity = 'FAIL' and not waived"
    )
    assert run_query(project_copy / "sync_contracts.duckdb", failures_sql) == [("OP05",)]
