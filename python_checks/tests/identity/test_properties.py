"""Property tests on random histories. Each seed has its own ID prefix, so all share each run."""

import random
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

import pytest

from identity.runs import IdentityDirectory

STEP_COUNT = 7
SYSTEMS = ["crm", "crm", "billing", "shop"]


class HistoryGenerator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.prefix = f"w{seed}-"
        self.entity = self.random.choice(["company", "person"])
        self.keys, self.emitted_rows, self.delayed_rows, self.decisions = [], [], [], []
        self.elapsed_minutes = 0
        self.has_stable_ids = seed % 4 > 0

    def advance_clock(self):
        self.elapsed_minutes += 1
        return f"2026-03-01 {self.elapsed_minutes // 60:02}:{self.elapsed_minutes % 60:02}:00"

    def make_version(self, key, **cells):
        choose_random = self.random.choice
        company_name = f"{self.prefix}{choose_random('ab')}"
        row = {"source_system": key[0], "source_id": key[1], "entity": self.entity}
        row |= {"name": f"Marlowe {company_name}", "domain": f"{company_name}.example"}
        row |= {
            "email": choose_random([f"marlowe@{company_name}.example", None]),
            "updated_at": self.advance_clock(),
        }
        if self.has_stable_ids:
            row |= {
                "external_id_type": "duns",
                "external_id": choose_random([self.prefix + choose_random("xyz"), ""]),
            }
        return row | cells

    def add_decision(self, decision, *keys):
        row = {"decision": decision, "decided_by": "revops", "decided_at": self.advance_clock()}
        for side, key in zip(("left", "right"), keys, strict=False):
            row |= {f"{side}_system": key[0], f"{side}_id": key[1]}
        self.decisions.append(row)

    def generate_step(self):
        rows, self.delayed_rows = self.delayed_rows, []
        operation_weights = {
            "create": 6,
            "edit": 3,
            "replay": 1,
            "delete": 0.5,
            "merge": 1.5,
            "erase": 0.3,
        }
        operation_weights |= {"accept": 4, "reject": 2, "unmerge": 1.5, "new": 1}
        for operation in self.random.choices(
            list(operation_weights), list(operation_weights.values()), k=4
        ):
            if operation == "create" or len(self.keys) < 2:
                self.keys.append((self.random.choice(SYSTEMS), f"{self.prefix}{len(self.keys)}"))
                rows.append(self.make_version(self.keys[-1]))
                continue
            key, other_key = self.random.sample(self.keys, 2)
            if operation == "edit":
                self.random.choice([rows, self.delayed_rows]).append(self.make_version(key))
            elif operation == "replay" and self.emitted_rows:
                rows.append(self.random.choice(self.emitted_rows))
            elif operation == "delete":
                rows.append(self.make_version(key, is_deleted="true"))
            elif operation == "merge" and key[0] == other_key[0] and self.has_stable_ids:
                rows.append(self.make_version(key, merged_into=other_key[1]))
            elif operation in ("new", "erase"):
                self.add_decision(operation, key)
            elif operation in ("accept", "reject", "unmerge"):
                if operation == "unmerge" and self.decisions and "right_id" in self.decisions[-1]:
                    last_decision = self.decisions[-1]
                    key, other_key = (
                        (last_decision[f"{s}_system"], last_decision[f"{s}_id"])
                        for s in ("left", "right")
                    )
                self.add_decision(operation, key, other_key)
        self.emitted_rows += rows
        return rows


@dataclass(frozen=True)
class StepResult:
    map: list
    ledger: list
    changed_by_rerun: set

    @property
    def canonical_ids(self):
        return {row["record_key"]: row["canonical_id"] for row in self.map if row["canonical_id"]}


@dataclass(frozen=True)
class Simulation:
    generators: list
    directory: IdentityDirectory
    steps: list

    @property
    def emitted_rows(self):
        return [row for generator in self.generators for row in generator.emitted_rows]

    @property
    def decisions(self):
        return [row for generator in self.generators for row in generator.decisions]


@pytest.fixture(
    scope="module",
    params=[range(120), pytest.param(range(120, 600), marks=pytest.mark.slow)],
    ids=["120 seeds", "480 seeds"],
)
def simulation(request, tmp_path_factory):
    simulation = Simulation(
        [HistoryGenerator(s) for s in request.param],
        IdentityDirectory(tmp_path_factory.mktemp("simulation")),
        [],
    )
    directory = simulation.directory
    for _ in range(STEP_COUNT):
        rows = [row for generator in simulation.generators for row in generator.generate_step()]
        directory.write(rows, simulation.decisions).run()
        first_files, outputs = (
            directory.read_output_files(),
            (directory.read_output("map"), directory.read_output("ledger")),
        )
        directory.run()
        changed_files = {
            name
            for name, text in directory.read_output_files().items()
            if text != first_files[name]
        }
        simulation.steps.append(StepResult(*outputs, changed_files))
    return simulation


def test_simulation_covers_every_event_type(simulation):
    assert {row["event"] for row in simulation.steps[-1].ledger} == {
        *("mint", "link", "unlink", "merge", "unmerge", "join", "cut"),
        *("delete", "supersede", "erase", "restore", "decide"),
    }


def test_rerun_is_idempotent(simulation):
    assert [step.changed_by_rerun for step in simulation.steps] == [set()] * STEP_COUNT


def test_id_changes_only_by_merge_into_older_id_or_split(simulation):
    change_count = 0
    for before, after in pairwise(simulation.steps):
        assert after.ledger[: len(before.ledger)] == before.ledger
        minted_ids = [row["canonical_id"] for row in after.ledger if row["event"] == "mint"]
        mint_indexes = {canonical_id: index for index, canonical_id in enumerate(minted_ids)}
        assert len(mint_indexes) == len(minted_ids)
        previous_ids, current_ids = before.canonical_ids, after.canonical_ids
        split_ids = {
            previous_ids.get(row[side])
            for row in after.ledger[len(before.ledger) :]
            if row["event"] == "decide" and row["method"] in ("reject", "unmerge")
            for side in ("record_key", "other_key")
        }
        targets_by_id = defaultdict(set)
        for key, canonical_id in previous_ids.items():
            targets_by_id[canonical_id].add(current_ids.get(key))
        for canonical_id, targets in targets_by_id.items():
            change_count += targets != {canonical_id}
            if canonical_id not in split_ids:
                (target,) = targets
                assert mint_indexes[target] <= mint_indexes[canonical_id]
    assert change_count > 20


def test_each_id_is_the_oldest_in_its_connected_component(simulation):
    for step in simulation.steps:
        links, groups, mints_by_key = set(), {}, {}
        for row in step.ledger:
            link = (row["record_key"], row["other_key"], row["method"])
            if row["event"] == "join":
                links.add(link)
            elif row["event"] == "cut":
                links.remove(link)
            elif row["event"] == "mint":
                mints_by_key[row["record_key"]] = (int(row["event_number"]), row["canonical_id"])
        for left, right, _ in links:
            group = groups.get(left, {left}) | groups.get(right, {right})
            groups |= dict.fromkeys(group, group)
        assert step.canonical_ids == {
            key: min(
                mints_by_key[member] for member in groups.get(key, {key}) if member in mints_by_key
            )[1]
            for key in groups.keys() | mints_by_key.keys()
        }


def test_rejected_pair_is_never_joined(simulation):
    for step in simulation.steps:
        decision_events = (row for row in step.ledger if row["event"] == "decide")
        latest_decisions = {
            (row["record_key"], row["other_key"]): row["method"]
            for row in sorted(decision_events, key=lambda row: row["decided_at"])
        }
        ids = step.canonical_ids
        rejected_pairs = [
            pair for pair, decision in latest_decisions.items() if decision == "reject"
        ]
        assert rejected_pairs
        assert [(a, b) for a, b in rejected_pairs if ids.get(a, a) == ids.get(b, b)] == []


def test_company_name_or_domain_never_links_without_decision(simulation):
    prefixes_without_stable_ids = {
        generator.prefix
        for generator in simulation.generators
        if generator.entity == "company" and not generator.has_stable_ids
    }

    def lacks_stable_ids(key):
        return key.split("|")[-1].rstrip("0123456789") in prefixes_without_stable_ids

    accepted_pairs = {
        frozenset((row["left_id"], row["right_id"]))
        for row in simulation.decisions
        if row["decision"] == "accept"
    }
    joined_pairs = {
        frozenset(row[side].split("|")[-1] for side in ("record_key", "other_key"))
        for row in simulation.steps[-1].ledger
        if row["event"] == "join" and lacks_stable_ids(row["record_key"])
    }
    assert joined_pairs
    assert joined_pairs <= accepted_pairs
    assert any(
        lacks_stable_ids(row["left_key"]) for row in simulation.directory.read_output("proposals")
    )


def test_every_live_person_and_anchor_record_has_an_id(simulation):
    retired_ids = {
        row["source_id"] for row in simulation.steps[-1].map if row["status"] != "linked"
    }
    eligible_rows = [
        row
        for row in simulation.emitted_rows
        if row["entity"] == "person" or row["source_system"] == "crm"
    ]
    assigned_ids = {row["source_id"] for row in simulation.steps[-1].map if row["canonical_id"]}
    assert {row["source_id"] for row in eligible_rows} - retired_ids - assigned_ids == set()


def test_incremental_staging_equals_single_batch_staging(simulation, tmp_path):
    single_batch = IdentityDirectory(tmp_path).write(simulation.emitted_rows)
    single_batch.run()
    erased_keys = {
        row["record_key"] for row in simulation.steps[-1].map if row["status"] == "erased"
    }
    staged_query = (
        "select * exclude (source_name) from sync_store__identity_staged order by record_key"
    )
    assert simulation.directory.query(staged_query) == [
        r for r in single_batch.query(staged_query) if r[0] not in erased_keys
    ]


def test_ledger_export_restores_identical_outputs(simulation, tmp_path):
    restored_directory = IdentityDirectory(tmp_path).write(simulation.emitted_rows)
    restored_directory.run(
        "--restore", simulation.directory.output_directory / "identity_ledger.csv"
    )
    for name in ("ledger", "map", "companies", "people", "provenance"):
        assert restored_directory.read_output(name) == simulation.directory.read_output(name), name
