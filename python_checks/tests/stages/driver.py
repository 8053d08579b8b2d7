"""Runs a job from jobs.yml in this process, and queries each stage as soon as it is built."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import duckdb
import pytest
import yaml
from click.testing import CliRunner

from contracts import make_field_row, make_flow_row, write_contracts
from sync_contracts.cli import main
from sync_contracts.files.table import quote_literal
from sync_contracts.runner import session
from sync_contracts.runner.builder import ModelBuilder

DIRECTORY = Path(__file__).parent
JOBS = yaml.safe_load((DIRECTORY / "jobs.yml").read_bytes())


@dataclass(frozen=True)
class StageCase:
    feature: str
    """The macro directory, which is also the name of the file in cases/."""
    stage_file: str
    """The stem of the stage's file, which is the case's top-level key."""
    name: str
    job: str
    stage: str = ""
    """The stage's name in the pipeline, if it differs from `stage_file`."""
    select: str = "*"
    where: str = "true"
    rows: list | None = field(default=None, compare=False)
    """Every row that the query returns, in any order. None if the stage must be omitted."""


def load_cases():
    return [
        StageCase(path.stem, stage_file, **case)
        for path in sorted((DIRECTORY / "cases").glob("*.yml"))
        for stage_file, cases in yaml.safe_load(path.read_bytes()).items()
        for case in cases
    ]


def write_job_files(job, directory):
    """Write the inputs of `job`, and return the command's arguments."""
    paths = {name: directory / f"{name}.csv" for name in job["tables"]}
    for name, path in paths.items():
        path.write_text(job["tables"][name], encoding="utf-8")
    contracts = write_contracts(
        directory,
        flow_inventory=[make_flow_row("flow", **job.get("flow", {}))],
        field_map=[
            make_field_row("flow", destination_field=name, **cells)
            for name, cells in job["fields"].items()
        ],
    )
    arguments = [job["command"], str(paths.pop("expected")), str(paths.pop("destination"))]
    options = {"flow": "flow", "key": "key", "dest_id": "id", **paths, **job.get("options", {})}
    options |= {"inventory": contracts["flow_inventory"], "map": contracts["field_map"]}
    if job["command"] == "plan":
        options["out"] = directory / "out"
    for name, value in options.items():
        option = "--" + name.partition(".")[0].replace("_", "-")
        arguments.append(option + ("" if value is True else f"={value}"))
    return arguments


def insert_stored_links(connection, macros, pipeline, links):
    """Fill the crosswalk's state table, as an earlier run in a dbt project would."""
    for link in links:
        values = {name: quote_literal(str(value)) for name, value in link.items()}
        values |= pipeline["crosswalk"]["scope"]
        connection.execute(
            f"insert into {macros.get_state_relation('crosswalk')} ({', '.join(values)}) "
            f"values ({', '.join(values.values())})"
        )


def query_stage(connection, relation, case):
    """Return a SQL error instead of raising it, so that it fails only `case`."""
    if relation is None:
        return None
    try:
        sql = f"select {case.select} from {relation} as stage where {case.where}"
        return [list(row) for row in connection.execute(sql).fetchall()]
    except duckdb.Error as error:
        return error


def run_job_cases(job, cases, directory):
    """Return each case's result. A stage that runs twice reports its second output."""
    results = {}

    class CapturingBuilder(ModelBuilder):
        def __init__(self, connection, runner_job, on_start):
            name, call = next(iter(runner_job.models.items()))
            call = replace(call, arguments={**call.arguments, **job.get("macro_arguments", {})})
            super().__init__(connection, replace(runner_job, models={name: call}), on_start)
            run_stages = self._macros.run_stages

            def run_and_query_stages(pipeline, stages):
                for stage in stages:
                    if stage["name"] == "known_links":
                        links = job.get("stored_links", [])
                        insert_stored_links(connection, self._macros, pipeline, links)
                    run_stages(pipeline, [stage])
                    relation = pipeline["stages"][stage["name"]]
                    for case in cases:
                        if (case.stage or case.stage_file) == stage["name"]:
                            results[case] = query_stage(connection, relation, case)

            self._macros.run_stages = run_and_query_stages
            self.build_model(name)
            # The command's remaining models and output files contain no stage.
            raise SystemExit(0)

    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(session, "ModelBuilder", CapturingBuilder)
        run = CliRunner().invoke(main, write_job_files(job, directory), catch_exceptions=False)
    assert run.exit_code == 0, run.output
    return results
