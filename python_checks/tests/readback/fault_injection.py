"""Generates seeded rows in mixed formats, injects faults, and records the expected findings."""

import random
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

from readback.scenario import Scenario

TIME_ZONE = ZoneInfo("America/New_York")
LABELS = {"trialing": "On trial", "active": "Active", "past_due": "Overdue"}
ADD_ONS = ["api", "sso", "audit", "seats"]
FIELDS = {
    "name": {"type": "string"},
    "status": {
        "type": "enum",
        "allowed_values": "|".join(LABELS),
        "value_labels": "|".join(map("=".join, LABELS.items())),
    },
    "add_ons": {"type": "multi_enum"},
    "mrr": {"type": "currency", "unit_or_currency": "USD", "scale": "2"},
    "seats": {"type": "integer"},
    "paying": {"type": "boolean"},
    "renews": {"type": "date", "unit_or_currency": TIME_ZONE.key},
    "seen": {"type": "datetime", "unit_or_currency": TIME_ZONE.key},
    "signed": {"type": "datetime"},
}
MUTATIONS = {
    "name": lambda name: "X" + name,
    "status": lambda status: "active" if status == "past_due" else "past_due",
    "add_ons": lambda members: [*members, "extra"],
    "mrr": lambda amount: amount + Decimal("0.01"),
    "seats": lambda seats: seats + 1,
    "paying": lambda is_paying: not is_paying,
    "renews": lambda day: day - timedelta(days=1),
    "seen": lambda timestamp: timestamp + timedelta(seconds=1),
    "signed": lambda timestamp: timestamp - timedelta(hours=5),
}
FAULT_CODES = [
    *("VALUE_MISMATCH", "VALUE_MISSING", "NOT_CLEARED"),
    *("MISSING", "UNEXPECTED", "DUPLICATE", "SOURCE_KEY_DUPLICATE", "KEY_MANGLED"),
]
KEY_CORRUPTIONS = [lambda key: key.lstrip("0"), lambda key: f"{int(key)}.0", lambda key: f" {key}"]


def generate_typed_row(rng):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    return {
        "name": "".join(rng.choices("abéß 0'\",;\n中", k=8)).join("<>"),
        "status": rng.choice(list(LABELS)),
        "add_ons": rng.sample(ADD_ONS, rng.randint(1, 3)),
        "mrr": Decimal(rng.randrange(-(10**4), 10 ** rng.randint(1, 14))) / 100,
        "seats": rng.choice([0, rng.randrange(10**6)]),
        "paying": rng.random() < 0.5,
        "renews": date(2026, 1, 1) + timedelta(days=rng.randrange(800)),
        "seen": start + timedelta(seconds=rng.randrange(365 * 86400)),
        "signed": start + timedelta(seconds=rng.randrange(365 * 86400)),
    }


def list_timestamp_formats(timestamp):
    offset_time = timestamp.astimezone(ZoneInfo("Asia/Kathmandu"))
    return [
        f"{timestamp:%Y-%m-%dT%H:%M:%SZ}",
        f"{timestamp:%Y-%m-%dT%H:%M:%S.000+0000}",
        f"{timestamp:%Y-%m-%d %H:%M:%S UTC}",
        offset_time.isoformat(),
        f"{offset_time:%a, %d %b %Y %H:%M:%S %z}",
        f"{timestamp.timestamp() * 1000:.0f}",
    ]


def list_value_formats(name, value, rng):
    match name:
        case "name":
            return [value, f" {value}\t", value.replace("\n", "\r\n")]
        case "status":
            return [value]
        case "add_ons":
            return [delimiter.join(rng.sample(value, len(value))) for delimiter in (";", "; ")]
        case "mrr":
            unrounded_amount = value + Decimal("0.0049")
            return [
                f"{value}",
                f"{value:.4f}",
                f"${value:,.2f}",
                f"{value:E}",
                f"{unrounded_amount:.4f}",
            ]
        case "seats":
            return [f"{value}", f"{value}.0", f"{value:,}", f"{value:07}"]
        case "paying":
            return ["true", "T", "Yes", "y", "1"] if value else ["FALSE", "f", "no", "N", "0"]
        case "renews":
            midnight = datetime(value.year, value.month, value.day, tzinfo=UTC)
            late_evening = midnight.replace(hour=23, minute=30, tzinfo=TIME_ZONE).astimezone(UTC)
            date_strings = [f"{value}", f"{value:%m/%d/%Y}", f"{value:%d %B %Y}"]
            return [
                *date_strings * 3,
                *list_timestamp_formats(midnight),
                *list_timestamp_formats(late_evening),
            ]
    local_time = value.astimezone(TIME_ZONE if name == "seen" else UTC)
    local_time_strings = [f"{local_time:%Y-%m-%d %H:%M:%S}", f"{local_time:%m/%d/%Y %I:%M:%S %p}"]
    return [*local_time_strings, *list_timestamp_formats(value)]


def generate_faulty_scenario(seed, row_count=1500):
    """Return a scenario with injected faults. Causes are heuristic, so they are not asserted."""
    rng = random.Random(seed)
    expected, destination, expected_findings = [], [], []

    def format_row(key, row):
        cells = {name: rng.choice(list_value_formats(name, row[name], rng)) for name in FIELDS}
        return {"key": key} | cells

    for row_number in range(1, row_count + 1):
        key, typed_row, name = f"{row_number:06}", generate_typed_row(rng), rng.choice(list(FIELDS))
        source, record = format_row(key, typed_row), format_row(key, typed_row)
        record["status"] = rng.choice([typed_row["status"], LABELS[typed_row["status"]]])
        sources, records = [source], [record]
        fault = rng.choice([*FAULT_CODES, *["VALUE_MISMATCH"] * 6, *[None] * 20])
        match fault:
            case "VALUE_MISMATCH":
                record[name] = format_row(
                    key, typed_row | {name: MUTATIONS[name](typed_row[name])}
                )[name]
            case "VALUE_MISSING":
                record[name] = rng.choice(["", " "])
            case "NOT_CLEARED":
                source[name] = rng.choice(["", "[clear]"])
            case "MISSING":
                records = rng.choice([[], [record | {"is_deleted": "true"}]])
            case "UNEXPECTED":
                sources = []
            case "DUPLICATE":
                records *= rng.randint(2, 3)
            case "SOURCE_KEY_DUPLICATE":
                sources, records = sources * 2, records * rng.randint(0, 2)
            case "KEY_MANGLED":
                record["key"] = rng.choice(KEY_CORRUPTIONS)(key)
        if fault:
            expected_findings.append(
                f"FAIL {fault} {key}" + (f" {name}" if fault in FAULT_CODES[:3] else "")
            )
        expected += sources
        destination += [{"is_deleted": "false"} | record for record in records]

    rng.shuffle(destination)
    return Scenario(
        tables={"expected": expected, "destination": destination},
        options={"key": "key"},
        fields={name: cells | {"blank_policy": "clear"} for name, cells in FIELDS.items()},
        flow={"membership_contract": "current"},
        expected_findings=expected_findings,
        unchecked=["R6", "R7", "R10"],
        has_causes=False,
    )
