"""If the destination breaks the contract, the result has a finding or reports the skipped rows."""

import random
from datetime import timedelta
from decimal import Decimal

import pytest

from invariants.exports import LOADERS, Record, build_export
from invariants.generation import (
    DATE_FIELDS,
    FIELDS,
    LABELS,
    NUMERIC_FIELDS,
    Locale,
    format_timestamp,
    format_value,
    generate_other_value,
    generate_values,
    get_seeds,
    run_command,
)
from readback.scenario import Scenario

RECORD_COUNT = 160
PENDING_COUNT = 4
BLANK_COUNT = 3
OBJECTS = {"salesforce": "Lead", "hubspot": "companies"}
SEEDS = get_seeds(len(LOADERS))

MINIMAL_CHANGES = {
    "mrr": [lambda amount: amount + Decimal("0.01"), lambda amount: -amount],
    "seats": [lambda count: count + 1, lambda count: count * 0],
    "ratio": [lambda ratio: ratio + Decimal("0.000000001")],
    "renews_on": [lambda day: day - timedelta(days=1)],
    "seen_at": [lambda time: time + timedelta(seconds=1), lambda time: time - timedelta(hours=1)],
    "add_ons": [lambda members: members | {"extra"}],
    "contact": [lambda address: address.replace("@", "+crm@"), lambda address: address[:-1]],
    "phone": [lambda number: number[:-1], lambda number: number + "0"],
    "website": [str.lower, lambda url: url + "?page=2", lambda url: url.replace(".com", ".co")],
    "parent_ref": [str.upper],
    "name": [str.upper, lambda name: name[:-1]],
}


class SyncState:
    """An expected state and a correct destination, which the corruptions mutate."""

    def __init__(self, seed, has_opposite_locales=False):
        self.rng = rng = random.Random(seed)
        self.loader = list(LOADERS)[seed % len(LOADERS)]
        self.system = LOADERS[self.loader]
        self.locale = Locale.choose(rng)
        source_locale = self.locale.invert() if has_opposite_locales else Locale.choose(rng)
        self.source_locale = source_locale
        self.options = {"key": "key", "dest_id": "id", "exported_at": format_timestamp(minutes=5)}
        self.options["changed_at"] = "changed_at"
        if rng.random() < 0.5:
            self.options["decimal_mark"] = self.locale.decimal_mark
            self.options["expected_decimal_mark"] = source_locale.decimal_mark
        if source_locale.date_order == self.locale.date_order and rng.random() < 0.7:
            self.options["date_order"] = self.locale.date_order

        keys = [f"00{number}" for number in rng.sample(range(1000, 9999), RECORD_COUNT)]
        self.values = {key: generate_values(rng) for key in keys}
        self.pending_keys = [keys.pop() for _ in range(PENDING_COUNT)]
        self.blank_keys = [keys.pop() for _ in range(BLANK_COUNT)]
        self.available_keys = keys
        self.expected, self.records, self.record_by_key = {}, [], {}
        for key, values in self.values.items():
            cells = {name: format_value(rng, source_locale, name, values[name]) for name in FIELDS}
            age = {"minutes": 10} if key in self.pending_keys else {"days": 3}
            self.expected[key] = {"key": key, "changed_at": format_timestamp(**age)} | cells
            record = self.record_by_key[key] = self.add_record(key, values)
            if rng.random() < 0.3:
                record.earlier_cells.append(self.format_cells(key, generate_values(rng)))
        for key in self.blank_keys:
            self.expected[key]["name"] = ""
        self.record_by_key[self.blank_keys[-1]].update(name="")
        for key in self.pending_keys:
            self.record_by_key[key].update(name="Not yet synced")
        self.has_deleted_records = rng.random() < 0.5
        if self.has_deleted_records:
            for key in (*rng.sample(keys, 3), "former"):
                self.add_record(key, generate_values(rng)).is_deleted = True
        self.baseline = build_export(rng, self.loader, self.records) if seed % 2 else None

    def format_cells(self, key, values):
        cells = {name: format_value(self.rng, self.locale, name, values[name]) for name in FIELDS}
        status = self.rng.choice([values["status"], LABELS[values["status"]]])
        return cells | {"key": key, "status": status, "territory": "north"}

    def add_record(self, key, values):
        self.records.append(Record(str(70001 + len(self.records)), self.format_cells(key, values)))
        return self.records[-1]

    def reserve_key(self, predicate=lambda values: True):
        """Return a key that no other corruption uses, whose values satisfy `predicate`."""
        key = next(key for key in self.available_keys if predicate(self.values[key]))
        self.available_keys.remove(key)
        return key

    def set_value(self, key, name, value):
        self.record_by_key[key].update(**{name: format_value(self.rng, self.locale, name, value)})

    def run_readback(self, directory):
        destination = build_export(self.rng, self.loader, self.records)
        tables = {"expected": list(self.expected.values()), "destination": destination}
        target = {"destination_system": self.system, "destination_object": OBJECTS[self.system]}
        scenario = Scenario(
            tables=tables | ({"baseline": self.baseline} if self.baseline else {}),
            options=self.options,
            fields={name: target | FIELDS[name] for name in FIELDS},
            flow=target | {"membership_contract": "current"},
        )
        return run_command(*scenario.write(directory), "--json").json


def can_swap_day_and_month(value):
    return value.day <= 12 and value.day != value.month


def swap_day_and_month(value):
    return value.replace(day=value.month, month=value.day)


def corrupt_values(sync):
    """Corrupt one cell of each of many records. Yield (corruption, key, field) for each."""
    rng = sync.rng
    for name in FIELDS:
        key = sync.reserve_key()
        sync.set_value(key, name, generate_other_value(rng, name, sync.values[key][name]))
        yield "wrong value", key, name
        for texts in (["", " "], ["NULL", "#N/A", "undefined", "\u200b", "-"]):
            key, text = sync.reserve_key(), rng.choice(texts)
            sync.record_by_key[key].update(**{name: text})
            yield f"replaced by {text!r}", key, name
        for change in MINIMAL_CHANGES.get(name, []):
            key = sync.reserve_key()
            sync.set_value(key, name, change(sync.values[key][name]))
            yield "minimal change", key, name
    for name in NUMERIC_FIELDS:
        for factor in ("100", "1000", "0.01", "0.001"):
            key = sync.reserve_key()
            sync.set_value(key, name, (sync.values[key][name] * Decimal(factor)).normalize())
            yield f"multiplied by {factor}", key, name
    for name in DATE_FIELDS * 2:
        key = sync.reserve_key(lambda values, name=name: can_swap_day_and_month(values[name]))
        sync.set_value(key, name, swap_day_and_month(sync.values[key][name]))
        yield "day and month swapped", key, name
    key = sync.reserve_key()
    sync.record_by_key[key].update(
        mrr="$" + sync.locale.format_number(sync.values[key]["mrr"], ".2f")
    )
    yield "other currency", key, "mrr"
    key = sync.reserve_key(lambda values: values["seen_at"].hour > 0)
    sync.record_by_key[key].update(seen_at=f"{sync.values[key]['seen_at']:%Y-%m-%d}")
    yield "time dropped", key, "seen_at"
    key = sync.reserve_key()
    sync.expected[key]["renews_on"] = rng.choice(["", "[clear]"])
    yield "not cleared", key, "renews_on"
    if sync.baseline:
        key = sync.reserve_key()
        sync.record_by_key[key].update(territory=rng.choice(["south", ""]))
        yield "non-owned field changed", key, "territory"
        sync.record_by_key[sync.blank_keys[0]].update(name="")
        yield "blank overwrite", sync.blank_keys[0], "name"


def corrupt_records(sync):
    """Corrupt whole records. Yield (corruption, key, None) for each."""
    corruptions = ["dropped", "deleted", "merged", "duplicated", "unexpected", "converted"]
    for corruption in [*corruptions, "key blank", "key changed", "key mangled"] * 2:
        key = sync.reserve_key()
        record = sync.record_by_key[key]
        match corruption:
            case "dropped":
                sync.records.remove(record)
            case "deleted":
                record.is_deleted = True
            case "merged":
                record.survivor_id = sync.record_by_key[sync.reserve_key()].id
            case "duplicated":
                sync.records.append(Record(f"9{record.id}", record.cells))
            case "unexpected":
                del sync.expected[key]
            case "converted" if sync.system == "salesforce":
                record.is_converted = True
            case "key blank":
                record.update(key="")
            case "key changed":
                record.update(key=f"new-{key}")
            case "key mangled":
                record.update(key=sync.rng.choice([key.lstrip("0"), f"{int(key)}.0", f"{key} "]))
            case _:
                continue
        yield corruption, key, None


def get_check(document, rule_id, code=None):
    (check,) = (
        check
        for check in document["checks"]
        if (check["rule_id"], check["code"], check["field"]) == (rule_id, code, None)
    )
    return check


def list_unreported_corruptions(document, corruptions):
    """Return the corruptions that have no FAIL on their key and field.

    AMBIGUOUS_FORMAT is one finding for a column, so it covers every key in that column.
    """
    failures = [finding for finding in document["findings"] if finding["severity"] == "FAIL"]
    reported = {(finding["subject"], finding["field"]) for finding in failures}
    ambiguous_fields = {f["field"] for f in failures if f["code"] == "AMBIGUOUS_FORMAT"}
    return [
        (corruption, key, name)
        for corruption, key, name in corruptions
        if (key, name) not in reported and name not in ambiguous_fields
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_correct_destination_passes_and_counts_what_it_skipped(seed, tmp_path):
    sync = SyncState(seed)
    document = sync.run_readback(tmp_path)

    assert document["findings"] == []
    assert document["status"] == "PASS"
    values_check = get_check(document, "R4")
    assert values_check["examined"] == RECORD_COUNT - PENDING_COUNT
    assert values_check["skipped"] == PENDING_COUNT
    assert "pending" in values_check["reason"]
    # These two faults leave the export identical to a correct one, so a check has to name them.
    if not sync.baseline:
        assert get_check(document, "R5", "BLANK_OVERWRITE")["status"] == "NOT CHECKED"
    if sync.loader == "airbyte_append" and not sync.has_deleted_records:
        assert get_check(document, "R2", "UNSEEN_DELETION")["status"] == "NOT CHECKED"


@pytest.mark.parametrize("seed", SEEDS)
def test_every_corrupted_key_has_a_finding(seed, tmp_path):
    sync = SyncState(seed)
    corruptions = [*corrupt_values(sync), *corrupt_records(sync)]
    document = sync.run_readback(tmp_path)

    assert document["status"] == "FAIL"
    assert list_unreported_corruptions(document, corruptions) == []


@pytest.mark.parametrize("seed", get_seeds(2))
def test_column_parsed_in_the_wrong_locale_has_findings(seed, tmp_path):
    """The destination stores the source's text, which has another value in its own locale."""
    sync = SyncState(seed, has_opposite_locales=True)
    corruptions = []
    for key in sync.available_keys:
        values, cells = sync.values[key], {}
        if can_swap_day_and_month(values["renews_on"]):
            cells["renews_on"] = sync.source_locale.format_date(values["renews_on"])
        if values["seats"] >= 1000:
            cells["seats"] = sync.source_locale.format_number(values["seats"], ",f")
        sync.expected[key] |= cells
        sync.record_by_key[key].update(**cells)
        corruptions += [("same text", key, name) for name in cells]
    document = sync.run_readback(tmp_path)

    assert document["status"] == "FAIL"
    assert list_unreported_corruptions(document, corruptions) == []


@pytest.mark.parametrize("seed", get_seeds(2))
def test_stale_export_does_not_hide_differences_as_pending(seed, tmp_path):
    sync = SyncState(seed)
    export_age_days = sync.rng.randint(3, 60)
    sync.options["exported_at"] = format_timestamp(days=export_age_days)
    for row in sync.expected.values():
        row["changed_at"] = format_timestamp(days=export_age_days + 1)
    for key in sync.pending_keys:
        changed_at = format_timestamp(days=sync.rng.randint(2, export_age_days))
        sync.expected[key]["changed_at"] = changed_at
        if seed % 2:
            sync.records.remove(sync.record_by_key[key])
    document = sync.run_readback(tmp_path)

    failures = {f["code"] for f in document["findings"] if f["severity"] == "FAIL"}
    assert failures == {"STALE_DESTINATION"}
    assert document["status"] == "FAIL"
