"""Runs `sync-contracts plan` on one contract, and reads its output files."""

import csv

from harness import run_command, write_csv
from sample_rows import build_field, build_flow

FIELDS = {
    "name": {},
    "mrr": {"type": "number", "blank_policy": "clear"},
    "paying": {"type": "boolean"},
    "tags": {"type": "multi_enum", "blank_policy": "clear_on_explicit"},
    "seen": {"type": "datetime", "blank_policy": "clear"},
    "lifecyclestage": {"type": "enum"},
    "version": {"type": "integer", "conflict_rule": "version", "version_field": "version"},
}
SOURCE_COLUMNS = ["account_id", *FIELDS, "notes"]
HUBSPOT_COLUMNS = ["Id", "archived", "hs_merged_object_ids", *SOURCE_COLUMNS]
APPROVAL = {"flow_id": "billing", "approver": "Sales operations", "expires_on": "2099-12-31"}
APPROVAL_COLUMNS = ["flow_id", "action", "max_count", "approver", "expires_on"]


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


class Planner:
    def __init__(self, directory, system="hubspot", removal_policy="archive"):
        self.directory = directory
        self.source, self.destination = directory / "source.csv", directory / "destination.csv"
        self.output_directory, self.crosswalk = directory / "out", directory / "crosswalk.csv"
        row = build_flow(
            "billing",
            destination_system=system,
            destination_object="companies",
            removal_policy=removal_policy,
            membership_contract="current",
        )
        write_csv(directory / "inventory.csv", [row])
        write_csv(
            directory / "map.csv",
            [build_field(row, name, **overrides) for name, overrides in FIELDS.items()],
        )
        self.write_approvals()

    def write_approvals(self, *approvals):
        rows = [APPROVAL | approval for approval in approvals]
        write_csv(self.directory / "approvals.csv", rows, APPROVAL_COLUMNS)

    def write_inputs(self, source, records):
        write_csv(self.source, source, SOURCE_COLUMNS)
        write_csv(self.destination, records, HUBSPOT_COLUMNS)
        return self

    def build_arguments(self, *options):
        return [
            *("plan", self.source, self.destination, "--key=account_id", "--dest-id=Id", "--json"),
            *("--flow=billing", f"--out={self.output_directory}", *options),
            *(
                f"--{name}={self.directory / name}.csv"
                for name in ("inventory", "map", "approvals")
            ),
        ]

    def run_plan(self, *options):
        return run_command(*self.build_arguments(*options))

    def run_with_crosswalk(self, *options):
        return self.run_plan(f"--crosswalk={self.crosswalk}", *options)

    def read_actions(self):
        return {
            row["key"]: f"{row['action']} {row['reason']}"
            for row in read_csv(self.output_directory / "plan.csv")
        }

    def list_load_files(self):
        return sorted(
            path for path in self.output_directory.glob("*-*.*") if not path.name.startswith("undo")
        )
