"""A test project that the command's runner builds on DuckDB, which is much faster than dbt.

runner/test_dbt_equivalence.py asserts that both render the same SQL. On the other engines, the
tests that use this project still run dbt.
"""

import duckdb

from harness import Project
from sync_contracts.runner import Job, MacroCall
from sync_contracts.runner.builder import ModelBuilder
from sync_contracts.runner.relations import CATALOG, SCHEMA, Relation
from warehouses import DuckDB

DEFAULT_CONFIG = "{{ config(materialized='view') }}"


class RunnerProject(Project):
    def build(self, *selectors):
        """Build the project's models, then the last model of each selector with its ancestors."""
        models = {
            path.stem: MacroCall("render_model", {"sql": DEFAULT_CONFIG + path.read_text("utf-8")})
            for path in sorted(self.directory.glob("models/*.sql"))
        }
        inputs = {name: name for name in models} | self.vars.get("sync_contracts_inputs", {})
        variables = {"sync_contracts_parts": None, **self.vars, "sync_contracts_inputs": inputs}
        job = Job(files={}, parts=(), models=models, vars=variables)
        with duckdb.connect(self.warehouse.path) as connection:
            builder = ModelBuilder(connection, job, lambda _name: None)
            environment = builder._environment
            environment.globals["source"] = lambda _source, name: Relation(CATALOG, SCHEMA, name)
            macros = environment.globals["sync_contracts"]
            macros.render_model = lambda sql: environment.from_string(sql).render()
            for name in (*models, *(selector.rpartition("+")[2] for selector in selectors)):
                builder.build_model(name)


def prefer_runner(project):
    """Return a RunnerProject in place of an empty DuckDB `project`. Other engines need dbt."""
    if project.engine != "duckdb":
        return project
    warehouse = DuckDB(project.directory / f"{CATALOG}.duckdb")
    return RunnerProject(project.directory / "runner", warehouse)
