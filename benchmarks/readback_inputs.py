"""Seeded read-back inputs: ten fields, formatted differently on each side, with injected faults."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import duckdb

from benchmarks.common import WORK_DIR, write_csv

FLOW_ID = "billing_to_crm"
KEY_COLUMN = "account_id"
SEED = 1
FIELD_TYPES = {
    "name": "string",
    "city": "string",
    "owner_id": "id",
    "status": "enum",
    "seats": "integer",
    "mrr": "currency",
    "score": "number",
    "is_paying": "boolean",
    "renews_on": "date",
    "last_seen_at": "datetime",
}
STATUSES = ["trialing", "active", "past_due", "canceled"]
FAULT_REMAINDERS = {
    "MISSING": 0,
    "UNEXPECTED": 1,
    "VALUE_MISMATCH": 2,
    "VALUE_MISSING": 3,
    "DUPLICATE": 4,
}
"""A row has the fault whose value equals its index modulo 500."""


def count_injected_faults(row_count: int, scenario: str = "default") -> dict[str, int]:
    """Return the expected number of findings by code."""
    if scenario == "wrong":
        return {"VALUE_MISMATCH": row_count}
    if scenario == "mangled":
        return {"KEY_MANGLED": row_count}
    return dict.fromkeys(FAULT_REMAINDERS, row_count // 500)


def generate_inputs(row_count: int, scenario: str = "default") -> Path:
    """Return a directory with both exports and the field map.

    `scenario` is default (1% faults), wrong (every row) or mangled (every key).
    """
    directory = WORK_DIR / "readback" / f"{scenario}-{row_count}"
    if not (directory / "field_map.csv").exists():
        # A child process inherits its parent's peak memory, so this process must stay small.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(_write_inputs, directory, row_count, scenario).result()
    return directory


def _write_inputs(directory: Path, row_count: int, scenario: str) -> None:
    directory.mkdir(parents=True, exist_ok=True)
    with duckdb.connect(config={"temp_directory": str(directory / "spill")}) as connection:
        connection.execute("set enable_progress_bar = false")
        connection.execute(f"create view source as {_render_source_query(row_count, scenario)}")
        connection.execute(f"copy ({_EXPECTED_QUERY}) to '{directory}/expected.csv'")
        connection.execute(
            f"copy ({_render_destination_query(scenario)}) to '{directory}/destination.csv'"
        )
    write_csv(directory / "field_map.csv", build_field_map())


def _render_source_query(row_count: int, scenario: str) -> str:
    fault_sql = {
        "default": "n % 500",
        "wrong": str(FAULT_REMAINDERS["VALUE_MISMATCH"]),
        "mangled": "-1",
    }[scenario]
    return f"""
        select
            n,
            {fault_sql} as fault,
            lpad(cast(n + 1 as text), 10, '0') as {KEY_COLUMN},
            'Company ' || left(md5(cast(h as text)), 8) as name,
            ['Lyon', 'Osaka', 'Porto Alegre', 'Leeds', 'Tucson'][1 + h % 5] as city,
            cast(7000 + h % 211 as text) as owner_id,
            {STATUSES}[1 + h % 4] as status,
            h % 499 as seats,
            cast(h % 499979 * 0.05 as decimal(12, 2)) as mrr,
            cast(h % 1009 * 0.1 as decimal(6, 1)) as score,
            h % 3 > 0 as is_paying,
            date '2026-01-01' + cast(h % 727 as integer) as renews_on,
            timestamp '2026-01-01' + to_seconds(h % 15000017) as last_seen_at
        from (
            select range as n, cast(hash(range, {SEED}) >> 2 as bigint) as h from range({row_count})
        )
    """


_EXPECTED_QUERY = f"""
    select {KEY_COLUMN}, {", ".join(FIELD_TYPES)} from source
    where fault != {FAULT_REMAINDERS["UNEXPECTED"]}
"""


def _render_destination_query(scenario: str) -> str:
    key_sql = f"ltrim({KEY_COLUMN}, '0')" if scenario == "mangled" else KEY_COLUMN
    is_mismatch = f"fault = {FAULT_REMAINDERS['VALUE_MISMATCH']}"
    return f"""
        select
            90000000 + 2 * n + copy as id,
            {key_sql} as {KEY_COLUMN},
            name || case when {is_mismatch} and n // 500 % 3 = 0 then ' Ltd' else '' end as name,
            case when fault != {FAULT_REMAINDERS["VALUE_MISSING"]} then city end as city,
            owner_id,
            status,
            seats,
            cast(mrr + cast({is_mismatch} and n // 500 % 3 = 1 as integer) as double) as mrr,
            cast(score as decimal(7, 2)) as score,
            upper(cast(is_paying as text)) as is_paying,
            renews_on + cast({is_mismatch} and n // 500 % 3 = 2 as integer) as renews_on,
            strftime(last_seen_at, '%Y-%m-%dT%H:%M:%S.000Z') as last_seen_at
        from source, range(2) as copies (copy)
        where fault != {FAULT_REMAINDERS["MISSING"]}
            and (copy = 0 or fault = {FAULT_REMAINDERS["DUPLICATE"]})
        order by hash(n, copy)
    """


def build_field_map() -> list[dict[str, str]]:
    shared_columns = {
        **{"flow_id": FLOW_ID, "destination_system": "crm", "destination_object": "account"},
        **{"owner": "billing", "writer": "this_flow", "direction": "one_way"},
        **{"conflict_rule": "none", "blank_policy": "preserve"},
        **{"decision_driving": "no", "pii": "no", "other_writers": ""},
    }
    return [
        shared_columns
        | {
            "destination_field": name,
            "type": field_type,
            "allowed_values": "|".join(STATUSES) if field_type == "enum" else "",
            "unit_or_currency": {"currency": "USD", "datetime": "UTC"}.get(field_type, ""),
        }
        for name, field_type in FIELD_TYPES.items()
    ]
