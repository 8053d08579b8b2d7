"""Runs the product through its public interfaces: a host dbt project, and the command."""

import csv
import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import yaml

from dbt_cache import enable_dbt_cache

ROOT = Path(__file__).resolve().parents[2]
PACKAGE_PARTS = ("dbt_project.yml", "analyses", "macros", "models", "seeds", "tests")


def get_column_names(rows):
    return list(dict.fromkeys(name for row in rows for name in row))


def write_csv(path, rows, columns=None):
    """Rows are dicts; a key that a row lacks is a blank cell."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns or get_column_names(rows), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    return path


@dataclass(frozen=True)
class CommandRun:
    code: int
    stdout: str
    stderr: str

    @property
    def json(self):
        assert self.code in (0, 1), self.stderr
        return json.loads(self.stdout)


def run_command(*arguments, cwd=None, env=None):
    """Runs `sync-contracts` in a process of its own."""
    process = subprocess.run(
        [sys.executable, "-m", "sync_contracts", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    return CommandRun(process.returncode, process.stdout, process.stderr)


@dataclass(frozen=True)
class DbtRun:
    success: bool
    output: str
    statuses: dict
    """dbt's status for each node that it ran, by name."""


class Project:
    """A user's dbt project. Change `config` (its dbt_project.yml) and `vars` before a run."""

    def __init__(self, directory, warehouse):
        self.directory = directory
        self.warehouse = warehouse
        self.engine = warehouse.engine
        self.query = warehouse.query
        self.vars = {}
        self.config = {"name": "host", "profile": "host", "vars": self.vars}
        if self.engine == "spark":
            order = ["host", "sync_contracts", "dbt"]
            self.config["dispatch"] = [{"macro_namespace": "dbt", "search_order": order}]
        self._tables = {}
        package = directory / "dbt_packages" / "sync_contracts"
        package.mkdir(parents=True)
        for part in PACKAGE_PARTS:
            (package / part).symlink_to(ROOT / part)
        self.write("packages.yml", {"packages": [{"local": str(ROOT)}]})
        profile = {"target": "test", "outputs": {"test": warehouse.profile}}
        self.write("profiles.yml", {"host": profile})

    def write(self, name, content):
        path = self.directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else yaml.safe_dump(content)
        path.write_text(text, encoding="utf-8")

    def write_model(self, name, sql):
        self.write(f"models/{name}.sql", sql)

    def write_seed(self, name, rows, columns=None):
        """A seed that dbt loads, with every column as text."""
        columns = columns or get_column_names(rows)
        write_csv(self.directory / "seeds" / f"{name}.csv", rows, columns)
        types = dict.fromkeys(columns, self.warehouse.text)
        config = {"column_types": types, "full_refresh": True, "quote_columns": True}
        self.write(f"seeds/{name}.yml", {"seeds": [{"name": name, "config": config}]})

    def load_table(self, name, rows, columns=None, types=None):
        """Loads source('raw', name) at once, without dbt. Columns are text unless in `types`."""
        columns = columns or get_column_names(rows)
        column_types = {
            column: (types or {}).get(column, self.warehouse.text) for column in columns
        }
        self.warehouse.load(
            name, column_types, [[row.get(column) for column in columns] for row in rows]
        )
        self._tables[name] = {"name": name}
        source = {"name": "raw", "schema": self.warehouse.schema}
        self.write("models/raw.yml", {"sources": [source | {"tables": [*self._tables.values()]}]})

    def load_input(self, name, rows, columns=None):
        """One of the package's inputs as a table: quicker than a seed, and reloading is free."""
        self.load_table(name, rows, columns)
        self.vars.setdefault("sync_contracts_inputs", {})[name] = f"raw.{name}"

    def arguments(self):
        """Saves the project, and gives the options that point dbt at it."""
        self.write("dbt_project.yml", self.config)
        return ["--project-dir", str(self.directory), "--profiles-dir", str(self.directory)]

    def run_dbt(self, *arguments):
        """Runs dbt in this process, which saves its import."""
        from dbt.cli.main import dbtRunner

        enable_dbt_cache()
        output = io.StringIO()
        with redirect_stdout(output):
            result = dbtRunner().invoke([*arguments, *self.arguments(), "--no-use-colors"])
        results = [row for row in getattr(result.result, "results", []) if hasattr(row, "node")]
        statuses = {row.node.name: str(row.status) for row in results}
        return DbtRun(result.success, output.getvalue() + str(result.exception or ""), statuses)

    def build(self, *selectors):
        """Builds models and seeds, which must succeed, and runs no test."""
        selection = ["--select", *selectors] if selectors else []
        run = self.run_dbt("build", "--exclude-resource-type", "test", *selection)
        assert run.success, run.output
        return run

    def read_findings(self):
        return self.query("select * from sync_findings")

    def read_checks(self):
        return self.query("select * from sync_checks")
