"""Random field values, their valid representations, and an in-process run of the command."""

import os
import random
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal

from click.testing import CliRunner

from harness import CommandRun
from sync_contracts.cli import main

LABELS = {"trialing": "On trial", "active": "Active", "past_due": "Overdue"}
FIELDS = {
    "status": {
        "type": "enum",
        "allowed_values": "|".join(LABELS),
        "value_labels": "|".join(map("=".join, LABELS.items())),
    },
    "mrr": {"type": "currency", "unit_or_currency": "EUR", "scale": "2", "blank_policy": "clear"},
    "seats": {"type": "integer"},
    "ratio": {"type": "number"},
    "discount": {"type": "percent"},
    "is_paying": {"type": "boolean"},
    "renews_on": {"type": "date", "blank_policy": "clear"},
    "seen_at": {"type": "datetime"},
    "add_ons": {"type": "multi_enum"},
    "contact": {"type": "email"},
    "phone": {"type": "phone"},
    "website": {"type": "url"},
    "parent_ref": {"type": "id"},
    "name": {"type": "string"},
}
NUMERIC_FIELDS = ("mrr", "seats", "ratio", "discount")
DATE_FIELDS = ("renews_on", "seen_at")


def get_seeds(default_count):
    """Return the seeds to run. SYNC_TEST_SEEDS=100:200 replaces them with that range."""
    bounds = os.environ.get("SYNC_TEST_SEEDS", f"0:{default_count}")
    return range(*map(int, bounds.split(":")))


def run_command(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return CommandRun(result.exit_code, result.stdout, result.stderr)


def format_timestamp(**age):
    return f"{datetime.now(UTC) - timedelta(**age):%Y-%m-%dT%H:%M:%SZ}"


def generate_values(rng):
    """Return one typed value for each of FIELDS."""
    word = "".join(rng.choices("abcdefghkmprstuvw", k=7))
    day = date(2025, 1, 1) + timedelta(days=rng.randrange(700))
    return {
        "status": rng.choice(list(LABELS)),
        "mrr": Decimal(rng.choice([rng.randrange(1, 10**8), rng.randrange(1, 999) * 10**5])) / 100,
        "seats": Decimal(rng.choice([rng.randrange(1, 999), rng.randrange(1000, 10**6), 15000])),
        "ratio": Decimal(rng.randrange(1, 10**5)) / rng.choice([1, 100, 1000, -1000]),
        "discount": Decimal(rng.randrange(1, 1000)) / 10,
        "is_paying": rng.random() < 0.5,
        "renews_on": day,
        "seen_at": datetime(2025, 1, 1, tzinfo=UTC) + timedelta(seconds=rng.randrange(6 * 10**7)),
        "add_ons": frozenset(rng.sample(["api", "sso", "audit", "sla"], rng.randint(1, 3))),
        "contact": f"{word}@example.com",
        "phone": f"+1415{rng.randrange(2 * 10**6, 10**7)}",
        "website": f"https://{word}.example.com/Team",
        "parent_ref": f"org_{word}",
        "name": word.title() + rng.choice([" GmbH", ", Inc.", ' "Süd"', " & Co", " 中"]),
    }


def generate_other_value(rng, name, value):
    """Return a value of the field `name` that differs from `value`."""
    while (other := generate_values(rng)[name]) == value:
        pass
    return other


@dataclass(frozen=True)
class Locale:
    decimal_mark: str
    date_order: str

    @classmethod
    def choose(cls, rng):
        return cls(rng.choice(".,"), rng.choice(["dmy", "mdy"]))

    def invert(self):
        return Locale(
            "." if self.decimal_mark == "," else ",", "dmy" if self.date_order == "mdy" else "mdy"
        )

    def format_number(self, value, specifier="f"):
        text = format(value, specifier)
        return text.translate(str.maketrans(".,", ",.")) if self.decimal_mark == "," else text

    def format_date(self, value):
        return format(value, "%d/%m/%Y" if self.date_order == "dmy" else "%m/%d/%Y")


def format_value(rng: random.Random, locale, name, value):
    """Return a random representation of `value` that is equal to it under the field's type."""
    return "" if value is None else rng.choice(_list_representations(rng, locale, name, value))


def _list_representations(rng, locale, name, value):
    match FIELDS[name]["type"]:
        case "currency":
            amount = locale.format_number(value, ",.2f")
            return [locale.format_number(value, ",f"), amount, f"€{amount}", f"{amount} EUR"]
        case "integer" | "number":
            return [locale.format_number(value, specifier) for specifier in ("f", ",f")]
        case "percent":
            return [locale.format_number(value) + suffix for suffix in ("", "%", " %")]
        case "boolean":
            return ["true", "T", "Yes", "y", "1"] if value else ["FALSE", "f", "no", "N", "0"]
        case "date":
            midnight = datetime(value.year, value.month, value.day, tzinfo=UTC)
            epoch = f"{midnight.timestamp() * 1000:.0f}"
            return [f"{value}", f"{value:%d %b %Y}", epoch, *[locale.format_date(value)] * 3]
        case "datetime":
            return [
                f"{value:%Y-%m-%dT%H:%M:%S.000Z}",
                value.astimezone(timezone(timedelta(hours=5, minutes=45))).isoformat(),
                f"{value.timestamp() * 1000:.0f}",
                *[f"{locale.format_date(value)} {value:%H:%M:%S}"] * 2,
            ]
        case "multi_enum":
            return [mark.join(rng.sample(sorted(value), len(value))) for mark in (";", "; ")]
        case "email":
            return [value, value.upper(), value.title()]
        case "phone":
            area, exchange, line = value[2:5], value[5:8], value[8:]
            return [value, f"({area}) {exchange}-{line}", f"{value[:2]} {area}.{exchange}.{line}"]
        case "url":
            host, path = value.removeprefix("https://").split("/", 1)
            return [value, f"{value}/", f"http://{host.upper()}/{path}", f"{host}/{path}"]
        case "string":
            return [value, f" {value} "]
    return [value]
