"""dbt is the reference: it renders each model of each command as the runner does."""

import json
import re
from dataclasses import dataclass

import pytest
from click.testing import CliRunner

from harness import ROOT, Project
from sync_contracts.cli import main
from sync_contracts.runner import Job, session
from sync_contracts.runner.builder import PROJECT_NAME, ModelBuilder
from sync_contracts.runner.relations import CATALOG, SOURCE, Relation
from warehouses import DuckDB

SEEDS = ROOT / "seeds"
CONTRACT = [f"--inventory={SEEDS}/flow_inventory.csv", f"--map={SEEDS}/field_map.csv"]
READBACK = [
    f"{SEEDS}/example/readback/example_billing_accounts.csv",
    f"{SEEDS}/example/readback/example_hubspot_companies.csv",
    *("--flow=billing_to_hubspot", "--key=billing_account_id", "--dest-id=id", *CONTRACT),
]
FILES = {
    "history.csv": "record_id,field,value,changed_at,source_type\n1,name,Acme,2026-01-01,IMPORT\n",
    "crm.csv": "source_system,entity,source_id,name\ncrm,company,1,Acme Ltd\ncrm,company,2,Acme\n",
}
COMMANDS = {
    "lint": ["lint", CONTRACT[0], f"--field-map={SEEDS}/field_map.csv"],
    "readback": ["readback", *READBACK],
    "plan": ["plan", *READBACK, "--out=out", "--crosswalk=crosswalk.csv"],
    "writers": ["writers", "history.csv", "--flow=billing_to_hubspot", *CONTRACT],
    "identity": ["identity", "crm.csv", "--anchor=crm", "--state=state", "--out=out"],
}


@dataclass
class RunnerBuild:
    job: Job
    nodes: dict


def build_with_runner(arguments, monkeypatch):
    """Run the command, and save its input relations as Parquet files in the working directory."""
    builds = []

    class RecordingBuilder(ModelBuilder):
        def __init__(self, connection, job, on_start):
            super().__init__(connection, job, on_start)
            builds.append(RunnerBuild(job, self.nodes))
            for name in job.files:
                connection.execute(f"copy {SOURCE}.{name} to '{name}.parquet'")

    monkeypatch.setattr(session, "ModelBuilder", RecordingBuilder)
    result = CliRunner().invoke(main, [*arguments, "--json"], catch_exceptions=False)
    assert result.exit_code in (0, 1), result.output
    (build,) = builds
    return build, json.loads(result.stdout)


def render_argument(value):
    if isinstance(value, Relation):
        return f"source({SOURCE!r}, {value.identifier!r})"
    return repr(value)


def build_with_dbt(build, directory):
    job = build.job
    project = Project(directory / "project", DuckDB(directory / f"{CATALOG}.duckdb"))
    project.config["name"] = PROJECT_NAME
    project.query(f"create schema {SOURCE}")
    for name in job.files:
        project.query(f"create table {SOURCE}.{name} as from '{directory / name}.parquet'")
    tables = [{"name": name} for name in job.files]
    project.write("models/sources.yml", {"sources": [{"name": SOURCE, "tables": tables}]})
    for name, call in job.models.items():
        arguments = ", ".join(f"{k}={render_argument(v)}" for k, v in call.arguments.items())
        project.write_model(name, f"{{{{ sync_contracts.{call.macro}({arguments}) }}}}")
    project.vars["sync_contracts_parts"] = list(job.parts)
    project.vars["sync_contracts_inputs"] = {name: f"{SOURCE}.{name}" for name in job.files}
    project.vars.update(json.loads(json.dumps(job.vars)))
    project.build(*(f"+{name}" for name in (*job.models, *session.RESULT_MODELS, *job.select)))
    return project


def read_compiled_sql(project):
    """Return each model's own SQL, without the ephemeral models that dbt injects."""
    manifest = json.loads((project.directory / "target" / "manifest.json").read_bytes())
    sql_by_name = {}
    for node in manifest["nodes"].values():
        if node["resource_type"] == "model" and node.get("compiled"):
            sql = node["compiled_code"]
            for cte in node["extra_ctes"]:
                sql = sql.replace(cte["sql"].strip(), "")
            sql_by_name[node["name"]] = sql
    return sql_by_name


def tokenize_sql(sql):
    """Omit the `with` and the commas, which dbt adds when it injects a CTE."""
    return [token for token in re.findall(r"\w+|[^\w\s,]", sql) if token != "with"]


@pytest.mark.parametrize("command", COMMANDS)
def test_dbt_and_runner_render_identical_sql_and_findings(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    build, output = build_with_runner(COMMANDS[command], monkeypatch)
    project = build_with_dbt(build, tmp_path)

    dbt_sql = read_compiled_sql(project)
    models = {name: node for name, node in build.nodes.items() if not name.startswith("sync_ref_")}
    assert len(models) >= 8
    for name, node in models.items():
        assert tokenize_sql(node.sql) == tokenize_sql(dbt_sql[name]), name
    assert {row["finding_id"] for row in project.read_findings()} == {
        finding["finding_id"] for finding in output["findings"]
    }
    assert sorted((row["rule_id"], row["status"]) for row in project.read_checks()) == sorted(
        (check["rule_id"], check["status"]) for check in output["checks"]
    )
