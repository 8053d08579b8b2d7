"""A source that agrees with its destination, and the writes that a plan releases for them."""

import csv
import io
import json
import random
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal, InvalidOperation

from contracts import make_field_row, make_flow_row, write_contracts
from harness import write_csv
from invariants.exports import LOADERS, Record, build_export
from invariants.generation import FIELDS, Locale, format_value, generate_values, run_command
from planner import APPROVAL, APPROVAL_COLUMNS, read_csv

RECORD_COUNT = 120
TEXT_TYPES = ("string", "id", "email", "phone", "url")


def parse_api_value(name, text):
    """Parse `text` in the vendors' API format for the field. Other text is returned as it is."""
    try:
        match FIELDS[name]["type"]:
            case "currency" | "integer" | "number" | "percent":
                return Decimal(text)
            case "boolean":
                return {"true": True, "false": False}.get(text, text)
            case "date":
                return date.fromisoformat(text)
            case "datetime":
                return datetime.fromisoformat(text)
            case "multi_enum":
                return frozenset(text.split(";"))
    except InvalidOperation, ValueError:
        pass
    return text


def format_csv(rows):
    buffer = io.StringIO()
    writer = csv.DictWriter(buffer, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return buffer.getvalue()


@dataclass(frozen=True)
class Plan:
    """The writes in the load files, by key. A value of None is a clear."""

    exit_code: int
    stderr: str
    creates: dict
    updates: dict
    removals: set
    reasons: Counter

    def count_writes(self):
        return len(self.creates) + len(self.updates) + len(self.removals)


class PlanInputs:
    """The inputs of one plan. Until a test changes them, the correct plan has no write."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.loader = rng.choice(list(LOADERS))
        self.system = LOADERS[self.loader]
        self.locale, destination_locale = Locale.choose(rng), Locale.choose(rng)
        self.keys = [f"00{number}" for number in rng.sample(range(1000, 9999), RECORD_COUNT)]
        self.values = {key: generate_values(rng) for key in self.keys}
        self.source = {key: self.format_row(key, self.locale) for key in self.keys}
        self.records = {
            key: Record(str(70001 + index), self.format_row(key, destination_locale))
            for index, key in enumerate(self.keys)
        }
        self.key_by_id = {record.id: key for key, record in self.records.items()}
        self.fields = {name: dict(cells) for name, cells in FIELDS.items()}
        self.options, self.approvals = [], {}
        self.live_count = RECORD_COUNT
        self.edit_source_text = self.edit_destination_text = lambda text: text

    def format_row(self, key, locale):
        values = self.values[key]
        return {"key": key} | {n: format_value(self.rng, locale, n, values[n]) for n in FIELDS}

    def set_source_value(self, key, name, value):
        """Write `value` in a random format, and return the value that a plan should send."""
        text = self.source[key][name] = format_value(self.rng, self.locale, name, value)
        return text.strip() if FIELDS[name]["type"] in TEXT_TYPES else value

    def run_plan(self, directory):
        system = {"destination_system": self.system}
        flow = {"creates_records": "yes", "removal_policy": "delete", "match_key": "key"}
        contract = write_contracts(
            directory,
            flow_inventory=[make_flow_row("flow", membership_contract="current", **system, **flow)],
            field_map=[
                make_field_row("flow", destination_field=name, **system, **cells)
                for name, cells in self.fields.items()
            ],
        )
        approvals = [
            APPROVAL | {"flow_id": "flow", "action": action, "max_count": max_count}
            for action, max_count in self.approvals.items()
        ]
        write_csv(directory / "approvals.csv", approvals, APPROVAL_COLUMNS)
        export = build_export(self.rng, self.loader, list(self.records.values()))
        texts = {
            directory / "source.csv": self.edit_source_text(format_csv([*self.source.values()])),
            directory / "destination.csv": self.edit_destination_text(format_csv(export)),
        }
        for path, text in texts.items():
            path.write_text(text, encoding="utf-8", newline="")
        run = run_command(
            *("plan", *texts, "--key=key", "--dest-id=id", "--flow=flow", "--json", *self.options),
            f"--inventory={contract['flow_inventory']}",
            f"--map={contract['field_map']}",
            f"--approvals={directory / 'approvals.csv'}",
            f"--out={directory / 'out'}",
        )
        return self._read_plan(run, directory / "out")

    def _read_plan(self, run, output_directory):
        """Read the load files, and assert that plan.csv lists exactly their keys."""
        loads = {"create": {}, "update": {}, "delete": {}}
        for action, writes in loads.items():
            for path in output_directory.glob(f"{action}-*"):
                for record_id, cells in _read_load_file(path):
                    key = cells.pop("key") if action == "create" else self.key_by_id[record_id]
                    assert key not in writes, f"{path.name} repeats the key {key}"
                    writes[key] = cells
        rows = [] if run.code == 2 else read_csv(output_directory / "plan.csv")
        for action, writes in zip(("create", "update", "remove"), loads.values(), strict=True):
            assert {row["key"] for row in rows if row["action"] == action} == set(writes)
        reasons = Counter(row["reason"].partition(":")[0] for row in rows)
        return Plan(
            run.code, run.stderr, loads["create"], loads["update"], set(loads["delete"]), reasons
        )


def _read_load_file(path):
    """Yield (record ID, cells) from a HubSpot batch body or a Bulk API 2.0 file."""
    if path.suffix == ".json":
        for item in json.loads(path.read_text(encoding="utf-8"))["inputs"]:
            yield (
                item.get("id"),
                {n: text or None for n, text in item.get("properties", {}).items()},
            )
    else:
        for row in read_csv(path):
            record_id = row.pop("Id", None)
            yield (
                record_id,
                {n: None if text == "#N/A" else text for n, text in row.items() if text},
            )
