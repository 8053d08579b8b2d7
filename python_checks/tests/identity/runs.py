"""Helpers that run `sync-contracts identity` and read its outputs."""

import csv
import json

import duckdb
from click.testing import CliRunner

from harness import write_csv
from identity.scenarios import COLUMNS, Outputs
from sync_contracts.cli import main

IDENTITY_SELECTOR = "sync_contracts.identity"
OUTPUT_SELECTORS = (
    *(f"+identity_{name}" for name in Outputs.MODELS),
    "+sync_identity_results",
    "+int_identity__review_build",
)
"""The final models with their ancestors. RunnerProject selects only by model name."""


class IdentityDirectory:
    """The input files, state and outputs of in-process runs of the command, under `path`."""

    def __init__(self, path):
        self.path = path
        self.state_directory, self.output_directory = path / "state", path / "out"
        self.records, self.decisions = path / "records.csv", path / "decisions.csv"

    def write(self, records, decisions=()):
        write_csv(self.records, records, COLUMNS["records"])
        write_csv(self.decisions, decisions, COLUMNS["decisions"])
        return self

    def build_arguments(self, *extra_arguments):
        files = [self.records, "--decisions", self.decisions]
        directories = ["--state", self.state_directory, "--out", self.output_directory]
        systems = ["--anchor", "crm,full", "--complete", "full"]
        return list(
            map(str, ["identity", *files, *directories, *systems, "--json", *extra_arguments])
        )

    def invoke(self, *extra_arguments):
        return CliRunner().invoke(
            main, self.build_arguments(*extra_arguments), catch_exceptions=False
        )

    def run(self, *extra_arguments):
        result = self.invoke(*extra_arguments)
        assert result.exit_code in (0, 1), result.stderr
        return json.loads(result.stdout)

    def read_output(self, name):
        with (self.output_directory / f"identity_{name}.csv").open(
            encoding="utf-8", newline=""
        ) as file:
            return list(csv.DictReader(file))

    def read_canonical_ids(self):
        return {row["record_key"]: row["canonical_id"] for row in self.read_output("map")}

    def read_output_files(self):
        return {
            file.name: file.read_text(encoding="utf-8") for file in self.output_directory.iterdir()
        }

    def query(self, sql):
        with duckdb.connect(self.state_directory / "sync.duckdb") as connection:
            return connection.execute(sql).fetchall()


def find_tables_containing(warehouse, *substrings):
    """Return the names of the base tables that contain each of the lowercase `substrings`."""
    if warehouse.engine == "spark":
        views = {row["viewName"] for row in warehouse.query("show views")}
        names = {row["tableName"] for row in warehouse.query("show tables")} - views
    else:
        table_rows = warehouse.query(
            "select table_name from information_schema.tables "
            f"where table_schema = '{warehouse.schema}' and table_type = 'BASE TABLE'"
        )
        names = {row["table_name"] for row in table_rows}
    contents_by_table = {
        name: str(warehouse.query(f"select * from {name}")).lower() for name in names
    }
    return [
        {name for name, text in contents_by_table.items() if substring in text}
        for substring in substrings
    ]
