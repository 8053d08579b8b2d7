"""Renders seed CSV files, and the YAML properties that load their columns as text."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence

from sync_contracts.common.package import PACKAGE_DIR

_PROPERTIES_TEMPLATE = """\
seeds:
  - name: {name}
    config:
{refresh}      quote_columns: true
      # Text keeps 0001009 and 1.10 as they are written.
      column_types:
        {first}: &text "{{{{ 'string' if target.type == 'spark' else 'text' }}}}"
"""
# Contract seeds omit this: the package recreates their tables itself, with text columns.
_FULL_REFRESH_CONFIG = """\
      # Without this, dbt-duckdb fills the old table by position and reordered columns swap.
      full_refresh: true
"""


def read_column_reference() -> list[dict[str, str]]:
    """Return the rows of `sync_ref_columns`, one for each column of each contract seed."""
    reference_path = PACKAGE_DIR / "seeds" / "reference" / "sync_ref_columns.csv"
    with reference_path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        if (row["file"], row["column_name"]) == ("field_map", "type"):
            row["allowed_values"] = "|".join(_list_field_types())
    return rows


def _list_field_types() -> list[str]:
    """Return the names of the field types, which the seed omits because macros define them."""
    return sorted(
        name
        for path in (PACKAGE_DIR / "macros" / "types").glob("*.sql")
        for name in re.findall(r"macro define_(\w+)_type\(", path.read_text(encoding="utf-8"))
    )


def read_contract_columns() -> dict[str, list[str]]:
    """Return the ordered column names of each contract seed."""
    columns: dict[str, list[str]] = {}
    for row in read_column_reference():
        columns.setdefault(row["file"], []).append(row["column_name"])
    return columns


def render_seed_csv(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> str:
    buffer = io.StringIO()
    writer = csv.DictWriter(buffer, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return buffer.getvalue()


def render_seed_properties(name: str, columns: Sequence[str]) -> str:
    first, *other_columns = (
        json.dumps(column) if not column.isidentifier() else column for column in columns
    )
    refresh = "" if name in read_contract_columns() else _FULL_REFRESH_CONFIG
    return _PROPERTIES_TEMPLATE.format(name=name, first=first, refresh=refresh) + "".join(
        f"        {column}: *text\n" for column in other_columns
    )
