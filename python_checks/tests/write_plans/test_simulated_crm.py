"""Plans are loaded into a simulated CRM, with concurrent manual edits and late events."""

import copy
import random
from collections import Counter

import pytest

from harness import write_csv
from planner import FIELDS, SOURCE_COLUMNS, Planner
from write_plans.simulated_crm import LIFECYCLE_STAGES, HubSpot, Salesforce

FIELD_VALUES = {
    "name": ["Acme", "=1+1", 'Say "hi",\nthen go', "Zoë & 中文", "-", ""],
    "mrr": ["0", "10.5", "-3", "1200", ""],
    "paying": ["true", "false", ""],
    "tags": ["a", "a;b", "b;c", "[clear]", ""],
    "seen": ["2026-03-04T05:06:07.250Z", "2026-07-01T00:00:00.000Z", ""],
    "lifecyclestage": [*LIFECYCLE_STAGES, ""],
}
ALTERNATE_FORMATS = {
    "10.5": "10.50",
    "1200": "$1,200.00",
    "true": "Yes",
    "false": "0",
    "a;b": ";b; a",
}


class Simulation:
    def __init__(self, crm, planner, seed):
        self.crm, self.planner, self.random = crm, planner, random.Random(seed)
        self.source, self.previous_rows, self.result_paths = {}, {}, []
        self.keys = (f"c{number}" for number in range(10**6))
        self.deleted_keys = set()
        self.reason_counts = Counter()

    def sample_items(self, items, count):
        return self.random.sample(sorted(items), min(count, len(items)))

    def edit_source_row(self, key):
        row = self.source.get(key) or {"account_id": key, "version": "0", "notes": "unowned"}
        changes = {name: self.random.choice(values) for name, values in FIELD_VALUES.items()}
        self.previous_rows[key] = row
        self.source[key] = row | changes | {"version": str(int(row["version"]) + 1)}

    def apply_external_changes(self):
        for key in [*self.sample_items(self.source, 20), *(next(self.keys) for _ in range(25))]:
            self.edit_source_row(key)
        for key in self.sample_items(self.source, 3):
            del self.source[key]
        for key in self.sample_items(self.deleted_keys, 3):
            self.edit_source_row(key)
        for record_id in self.sample_items(self.crm.get_live_records(), 10):
            self.crm.update_record(
                record_id, {"notes": f"call {self.random.random()}", "name": "By hand"}
            )
        if len(self.crm.get_live_records()) > 10:
            deleted_id, merged_id, survivor_id, duplicated_id = self.sample_items(
                self.crm.get_live_records(), 4
            )
            self.crm.delete_record(deleted_id)
            self.crm.merge_records(merged_id, survivor_id)
            self.crm.merge_records(
                duplicated_id,
                self.crm.create_record(account_id=self.crm.records[duplicated_id]["account_id"]),
            )

    def run_plan(self, *, refresh_export=True, source=None):
        rows = (source or self.source).values()
        reformatted_rows = [
            row | {n: ALTERNATE_FORMATS.get(row[n], row[n]) for n in FIELD_VALUES} for row in rows
        ]
        write_csv(self.planner.source, reformatted_rows, SOURCE_COLUMNS)
        if refresh_export:
            self.crm.write_export(
                self.planner.destination, include_deleted=self.random.random() < 0.5
            )
        run = self.planner.run_with_crosswalk(*(f"--results={path}" for path in self.result_paths))
        assert run.code == 0, run.stderr or run.json["findings"]
        self.reason_counts.update(
            text.split(":")[0] for text in self.planner.read_actions().values()
        )
        return self.planner.list_load_files()

    def load_files(self, files, failure_rate=0.0):
        records_before = self.crm.get_live_records()
        for path in files:
            name = self.planner.directory / f"results{len(self.result_paths)}"
            results = self.crm.load_file(
                path, name, should_fail=lambda: self.random.random() < failure_rate
            )
            if path.name.startswith("create"):
                self.result_paths.append(results)
        records_after = self.crm.get_live_records()
        assert all(
            row["notes"] == records_before.get(n, {"notes": ""})["notes"]
            for n, row in records_after.items()
        )
        keys = Counter(row["account_id"] for row in records_after.values())
        assert max(keys.values()) == 1
        assert not self.deleted_keys & keys.keys()

    def record_deleted_keys(self):
        live_keys = {row["account_id"] for row in self.crm.get_live_records().values()}
        self.deleted_keys |= {row["account_id"] for row in self.crm.records.values()} - live_keys

    def assert_undo_restores_records(self, files):
        crm_copy = copy.deepcopy(self.crm)
        updates = [path for path in files if path.name.startswith("update")]
        for path in [*updates, *sorted(self.planner.output_directory.glob("undo-*"))]:
            crm_copy.load_file(path, self.planner.directory / "trial", should_fail=lambda: False)
        assert crm_copy.get_live_records() == self.crm.get_live_records()

    def assert_destination_matches_source(self):
        for record in self.crm.get_live_records().values():
            row = self.source.get(record["account_id"])
            for name in FIELDS if row else ():
                if row[name] == "[clear]" or (not row[name] and name in ("mrr", "seen")):
                    assert record[name] == ""
                elif row[name]:
                    assert record[name][:19] == row[name][:19]

    def run_iteration(self):
        self.apply_external_changes()
        self.record_deleted_keys()
        files = self.run_plan()
        self.assert_undo_restores_records(files)
        self.load_files(files, failure_rate=0.1)
        # A retry from an export that does not show that load yet.
        self.load_files(
            [path for path in self.run_plan(refresh_export=False) if path.name.startswith("create")]
        )
        self.load_files(self.run_plan())
        self.record_deleted_keys()
        self.assert_destination_matches_source()
        late_rows = {key: self.previous_rows[key] for key in self.sample_items(self.source, 10)}
        live_keys = {row["account_id"] for row in self.crm.get_live_records().values()}
        late_rows = {
            key: row for key, row in late_rows.items() if "name" in row and key in live_keys
        }
        assert self.run_plan(source=self.source | late_rows) == []


@pytest.mark.parametrize(
    ("crm_class", "seed", "iteration_count"),
    [
        (HubSpot, 1, 3),
        pytest.param(Salesforce, 2, 4, marks=pytest.mark.slow),
    ],
)
def test_plans_converge_without_duplicates_or_unowned_writes(
    tmp_path, crm_class, seed, iteration_count
):
    planner = Planner(tmp_path, crm_class.__name__.lower(), crm_class.removal_policy)
    actions = ("remove", "create", "clear", "update")
    planner.write_approvals(*({"action": action, "max_count": "200"} for action in actions))
    simulation = Simulation(crm_class(SOURCE_COLUMNS), planner, seed)
    for _ in range(iteration_count):
        simulation.run_iteration()
    expected_reasons = {
        "update changed",
        "create new",
        f"remove {crm_class.removal_policy}",
        "skip pending_create",
    }
    assert (
        expected_reasons | {"skip stale_event", "exception tombstoned"}
        <= simulation.reason_counts.keys()
    )
