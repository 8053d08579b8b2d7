"""A plan with a damaged input stays within the guard limits and writes no inferred value.

Each damage function mutates the inputs. It returns the values that the damaged source states
unambiguously, as {(key, field): value}: besides the true values, only those may be written.
"""

import csv
from collections import Counter
from decimal import Decimal

import pytest

from invariants.generation import (
    DATE_FIELDS,
    FIELDS,
    NUMERIC_FIELDS,
    format_timestamp,
    generate_other_value,
    generate_values,
    get_seeds,
)
from invariants.plans import RECORD_COUNT, TEXT_TYPES, PlanInputs, parse_api_value

NULL_MARKERS = ["NULL", "null", "None", "nan", "NaN", "\\N", "undefined", "\u200b", "\ufeff\u200d"]
SPREADSHEET_ERRORS = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NV", "#WERT!", "#¡VALOR!", "#NOM?"]
CLEARABLE_FIELDS = [name for name in FIELDS if FIELDS[name].get("blank_policy") == "clear"]
ALL_APPROVED = dict.fromkeys(("create", "update", "clear", "remove"), 10 * RECORD_COUNT)
REMOVAL_LIMIT, UPDATE_LIMIT = RECORD_COUNT // 10, RECORD_COUNT // 4


def sample_keys(inputs, limit):
    """Return a random number of keys: at most `limit`, one more than `limit`, or many more."""
    rng = inputs.rng
    counts = [rng.randint(1, limit), limit + 1, rng.randint(limit + 1, RECORD_COUNT - 1)]
    return rng.sample(inputs.keys, rng.choice(counts))


def truncate_text(rng, text):
    """Truncate `text` after a random line, inside one, or inside its last cell."""
    lines = text.splitlines(keepends=True)
    count = rng.choice([1, rng.randrange(1, len(lines)), len(lines) - rng.randint(1, 14)])
    length = rng.choice([0, rng.randrange(len(lines[count])), -rng.randint(2, 6)])
    return "".join(lines[:count]) + lines[count][:length]


def truncate_source(inputs):
    """A last cell that was truncated is still valid CSV, so the source states its prefix."""
    source_values = {}

    def edit_text(text):
        text = truncate_text(inputs.rng, text)
        for row in list(csv.DictReader(text.splitlines()))[-1:]:
            source_values[row["key"], "name"] = (row["name"] or "").strip()
        return text

    inputs.edit_source_text = edit_text
    return source_values


def truncate_destination(inputs):
    def edit_text(text):
        text = truncate_text(inputs.rng, text)
        inputs.live_count = len({row["id"] for row in csv.DictReader(text.splitlines())})
        return text

    inputs.edit_destination_text = edit_text
    return {}


def use_stale_source(inputs):
    """The source predates some changes and some creates, and has keys that were since removed."""
    rng, source_values = inputs.rng, {}
    for name in rng.sample(list(FIELDS), 2):
        for key in sample_keys(inputs, UPDATE_LIMIT):
            value = generate_other_value(rng, name, inputs.values[key][name])
            source_values[key, name] = inputs.set_source_value(key, name, value)
    for key in sample_keys(inputs, REMOVAL_LIMIT)[:40]:
        del inputs.source[key]
    for key in sample_keys(inputs, REMOVAL_LIMIT):
        inputs.values[f"former-{key}"] = generate_values(rng)
        inputs.source[f"former-{key}"] = inputs.format_row(f"former-{key}", inputs.locale)
    return source_values


def set_constant_column(inputs):
    name = inputs.rng.choice(list(FIELDS))
    value = Decimal(0) if name in NUMERIC_FIELDS else generate_values(inputs.rng)[name]
    source_values = {}
    for key in sample_keys(inputs, UPDATE_LIMIT):
        source_values[key, name] = inputs.set_source_value(key, name, value)
    return source_values


def blank_columns(inputs):
    keys = sample_keys(inputs, REMOVAL_LIMIT)
    for key in keys:
        for name in (inputs.rng.choice(CLEARABLE_FIELDS), inputs.rng.choice(list(FIELDS))):
            inputs.source[key][name] = ""
    return {(k, n): None for k in keys for n in CLEARABLE_FIELDS if not inputs.source[k][n]}


def shift_column_down(inputs):
    """One column was sorted or pasted one row off."""
    name = inputs.rng.choice(list(FIELDS))
    keys, source_values = sample_keys(inputs, UPDATE_LIMIT), {}
    for key, other_key in zip(keys, [*keys[1:], keys[0]], strict=True):
        value = inputs.values[other_key][name]
        source_values[key, name] = inputs.set_source_value(key, name, value)
    return source_values


def shift_cells_right(inputs):
    """Only a text field can accept the adjacent cell, or a numeric field a number."""
    names, source_values = list(FIELDS), {}
    for key in sample_keys(inputs, UPDATE_LIMIT):
        start = inputs.rng.randrange(len(names) - 1)
        row = dict(inputs.source[key])
        inputs.source[key][names[start]] = ""
        if names[start] in CLEARABLE_FIELDS:
            source_values[key, names[start]] = None
        for previous, name in zip(names[start:], names[start + 1 :], strict=False):
            inputs.source[key][name] = row[previous]
            if FIELDS[name]["type"] in (*TEXT_TYPES, "multi_enum"):
                source_values[key, name] = parse_api_value(name, row[previous].strip())
            elif name in NUMERIC_FIELDS and previous in NUMERIC_FIELDS:
                source_values[key, name] = inputs.values[key][previous]
    return source_values


def change_keys(inputs):
    for key in sample_keys(inputs, REMOVAL_LIMIT):
        inputs.source[key]["key"] = f"acct-{key}"
        inputs.values[f"acct-{key}"] = inputs.values[key]
    return {}


def assert_within_guards(plan, live_count):
    """Assert the guard limits that apply to fewer than 1,000 records and no approval."""
    clear_count = sum(None in cells.values() for cells in plan.updates.values())
    assert len(plan.removals) <= live_count / 10
    assert len(plan.creates) <= (max(10, live_count / 10) if live_count else 0)
    assert clear_count <= max(10, live_count / 10)
    write_counts = Counter(
        name for cells in plan.updates.values() for name in cells if cells[name] is not None
    )
    assert max(write_counts.values(), default=0) <= max(10, live_count / 4), write_counts
    assert not (plan.reasons["held_remove"] and plan.creates)


def list_unexpected_writes(inputs, plan, source_values):
    """Return each written cell that is neither the true value nor in `source_values`."""
    unexpected_writes = []
    for key, cells in (plan.creates | plan.updates).items():
        for name, text in cells.items():
            value = None if text is None else parse_api_value(name, text)
            true_value = inputs.values[key][name]
            if FIELDS[name]["type"] in ("email", "phone", "url") and key in plan.creates:
                true_value = next(row[name] for row in inputs.source.values() if row["key"] == key)
            if value not in (true_value, source_values.get((key, name), true_value)):
                unexpected_writes.append((key, name, text, true_value))
            elif value is not None and key in plan.updates and value == true_value:
                unexpected_writes.append((key, name, text, "already in the destination"))
    return unexpected_writes


@pytest.mark.parametrize("seed", get_seeds(2))
@pytest.mark.parametrize(
    "damage",
    [
        *(truncate_source, truncate_destination, use_stale_source, change_keys),
        *(set_constant_column, blank_columns, shift_column_down, shift_cells_right),
    ],
)
def test_damaged_input_stays_within_the_guards(damage, seed, tmp_path):
    inputs = PlanInputs(f"{damage.__name__} {seed}")
    source_values = damage(inputs)
    plan = inputs.run_plan(tmp_path)

    assert plan.exit_code != 2 or damage in (truncate_source, truncate_destination), plan.stderr
    assert_within_guards(plan, inputs.live_count)
    assert list_unexpected_writes(inputs, plan, source_values) == []


def insert_invalid_cells(inputs):
    """One null marker or spreadsheet error in each row, and a new row of each."""
    for key in inputs.keys:
        name = inputs.rng.choice(list(FIELDS))
        inputs.source[key][name] = inputs.rng.choice(NULL_MARKERS + SPREADSHEET_ERRORS)
    for text in NULL_MARKERS + SPREADSHEET_ERRORS:
        inputs.source[text] = inputs.format_row(inputs.keys[0], inputs.locale) | {"key": text}


def mangle_keys(inputs):
    for key in sample_keys(inputs, REMOVAL_LIMIT):
        inputs.source[key]["key"] = inputs.rng.choice([f"{int(key)}", f"{int(key)}.0", f" {key}"])


def declare_locale(inputs):
    inputs.options.append(f"--expected-decimal-mark={inputs.locale.decimal_mark}")
    inputs.options.append(f"--date-order={inputs.locale.date_order}")
    for key, record in inputs.records.items():
        record.cells |= {name: inputs.values[key][name].isoformat() for name in DATE_FIELDS}


def mix_locales(inputs):
    """Many rows, or all, were saved in the other locale."""
    if inputs.rng.random() < 0.5:
        declare_locale(inputs)
    for key in inputs.rng.sample(inputs.keys, inputs.rng.choice([40, 60, RECORD_COUNT])):
        inputs.source[key] = inputs.format_row(key, inputs.locale.invert())


def insert_stray_values(inputs):
    """One row contradicts the locale of all others, with values that are unambiguous."""
    if inputs.rng.random() < 0.5:
        declare_locale(inputs)
    key = next(key for key in inputs.keys if inputs.values[key]["renews_on"].day > 12)
    locale, values = inputs.locale.invert(), inputs.values[key]
    inputs.source[key]["renews_on"] = locale.format_date(values["renews_on"])
    inputs.source[key]["mrr"] = locale.format_number(values["mrr"], ",.2f")


def remove_locale_evidence(inputs):
    """The source keeps only the dates and numbers that are ambiguous."""
    for name in (*DATE_FIELDS, *NUMERIC_FIELDS):
        inputs.fields[name]["blank_policy"] = "preserve"
    for key, row in inputs.source.items():
        values = inputs.values[key]
        row |= dict.fromkeys((*DATE_FIELDS, *NUMERIC_FIELDS), "")
        if values["renews_on"].day <= 12:
            row["renews_on"] = inputs.locale.format_date(values["renews_on"])
        for name in NUMERIC_FIELDS:
            if values[name] == int(values[name]) and values[name] < 10**6:
                row[name] = inputs.locale.format_number(int(values[name]), ",d")
            elif values[name].as_tuple().exponent == -3:
                row[name] = inputs.locale.format_number(values[name]) * (abs(values[name]) > 1)


def add_extra_lines(inputs):
    """Add a title, empty lines, a repeated header, a totals row or a footer."""
    rng = inputs.rng
    totals = dict.fromkeys(["key", *FIELDS], "") | {"key": rng.choice(["Total", "Grand Total"])}
    seat_count = sum(values["seats"] for values in inputs.values.values())
    inputs.source["totals"] = totals | {"seats": str(seat_count)}

    def edit_text(text):
        header, *lines = text.splitlines(keepends=True)
        for line in rng.sample(["\n", "," * len(FIELDS) + "\n", header], rng.randint(0, 3)):
            lines.insert(rng.randrange(RECORD_COUNT), line)
        footer = rng.choice(["", "Accounts\nExported by Finance\n"])
        title = rng.choice(["", "Accounts report\n\n"])
        return "".join([title, header, *lines, "\n", footer])

    inputs.edit_source_text = edit_text


def use_stale_export(inputs):
    """The export predates creates, updates and removals that have since been applied."""
    inputs.options.append(f"--exported-at={format_timestamp(days=inputs.rng.randint(2, 60))}")
    created_key, updated_key, removed_key = inputs.rng.sample(inputs.keys, 3)
    del inputs.records[created_key], inputs.source[removed_key]
    inputs.records[updated_key].cells["name"] = "Former name"


@pytest.mark.parametrize("seed", get_seeds(2))
@pytest.mark.parametrize(
    "damage",
    [
        *(insert_invalid_cells, mangle_keys, add_extra_lines, use_stale_export),
        *(mix_locales, insert_stray_values, remove_locale_evidence),
    ],
)
def test_damage_without_a_new_value_releases_no_write(damage, seed, tmp_path):
    """Every action is approved, so that no guard can mask an inferred value."""
    inputs = PlanInputs(f"{damage.__name__} {seed}")
    inputs.approvals = ALL_APPROVED
    damage(inputs)
    plan = inputs.run_plan(tmp_path)

    assert plan.exit_code != 2, plan.stderr
    assert (plan.creates, plan.updates, plan.removals) == ({}, {}, set())


def parse_updates(plan):
    return {
        (key, name): None if text is None else parse_api_value(name, text)
        for key, cells in plan.updates.items()
        for name, text in cells.items()
    }


@pytest.mark.parametrize("seed", get_seeds(1))
def test_valid_changes_at_the_limits_are_released(seed, tmp_path):
    inputs = PlanInputs(seed)
    rng, changes = inputs.rng, {}
    removed_keys, kept_keys = inputs.keys[:REMOVAL_LIMIT], inputs.keys[REMOVAL_LIMIT:]
    for name in FIELDS:
        for key in rng.sample(kept_keys, UPDATE_LIMIT):
            value = generate_other_value(rng, name, inputs.values[key][name])
            changes[key, name] = inputs.set_source_value(key, name, value)
    for key in [key for key in kept_keys if (key, "mrr") not in changes][:REMOVAL_LIMIT]:
        inputs.source[key]["mrr"], changes[key, "mrr"] = "", None
    created_keys = [f"new-{index}" for index in range(REMOVAL_LIMIT)]
    for removed_key, created_key in zip(removed_keys, created_keys, strict=True):
        del inputs.source[removed_key]
        inputs.values[created_key] = generate_values(rng)
        inputs.source[created_key] = inputs.format_row(created_key, inputs.locale)
    plan = inputs.run_plan(tmp_path)

    assert parse_updates(plan) == changes
    assert plan.removals == set(removed_keys)
    assert {key: set(cells) for key, cells in plan.creates.items()} == {
        key: set(FIELDS) for key in created_keys
    }
    assert list_unexpected_writes(inputs, plan, changes) == []


def create_usage_sync(max_change_percent, changed_count, constant=None):
    """Return inputs in which `seats` has changed on `changed_count` records, and the changes."""
    inputs = PlanInputs("usage")
    inputs.fields["seats"]["max_change_percent"] = max_change_percent
    changes = {}
    for key in inputs.keys[:changed_count]:
        increased = inputs.values[key]["seats"] + inputs.rng.randint(1, 50)
        changes[key, "seats"] = increased if constant is None else Decimal(constant)
        inputs.set_source_value(key, "seats", changes[key, "seats"])
    return inputs, changes


@pytest.mark.parametrize(
    ("max_change_percent", "changed_count", "constant", "approved_count", "is_released"),
    [
        pytest.param("", RECORD_COUNT, None, 0, False, id="undeclared"),
        pytest.param("100", RECORD_COUNT, None, 0, True, id="declared"),
        pytest.param("100", RECORD_COUNT, 0, 0, True, id="reset_at_100"),
        pytest.param("90", 108, None, 0, True, id="at_the_limit"),
        pytest.param("90", 109, None, 0, False, id="over_the_limit"),
        pytest.param("90", UPDATE_LIMIT + 1, 0, 0, False, id="collapse_below_100"),
        pytest.param("", RECORD_COUNT, None, RECORD_COUNT, True, id="approved_backfill"),
        pytest.param("", RECORD_COUNT, None, RECORD_COUNT - 1, False, id="approval_too_small"),
    ],
)
def test_usage_sync_needs_one_declaration_or_an_approval(
    max_change_percent, changed_count, constant, approved_count, is_released, tmp_path
):
    inputs, changes = create_usage_sync(max_change_percent, changed_count, constant)
    inputs.approvals = {"update": approved_count} if approved_count else {}
    plan = inputs.run_plan(tmp_path)

    assert parse_updates(plan) == (changes if is_released else {})
    assert plan.reasons["held_update"] == (0 if is_released else changed_count)
    assert plan.exit_code == (0 if is_released else 1)


def test_max_change_percent_does_not_cover_other_fields(tmp_path):
    inputs, _ = create_usage_sync("100", RECORD_COUNT)
    for key in inputs.keys[: UPDATE_LIMIT + 1]:
        inputs.source[key]["name"] = "Unknown"
    plan = inputs.run_plan(tmp_path)

    assert plan.count_writes() == 0
    assert plan.reasons["held_update"] == RECORD_COUNT


@pytest.mark.parametrize("max_change_percent", ["101", "all"])
def test_invalid_max_change_percent_is_rejected(max_change_percent, tmp_path):
    inputs, _ = create_usage_sync(max_change_percent, RECORD_COUNT)
    plan = inputs.run_plan(tmp_path)

    assert plan.exit_code == 2
    assert "max_change_percent" in plan.stderr
    assert plan.count_writes() == 0
