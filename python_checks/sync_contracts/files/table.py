"""The table type that all file formats are read into, and its size limits."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count, filterfalse
from pathlib import Path
from typing import Literal

from sync_contracts.common.errors import InputError

type Row = Sequence[str]
type NumberedRow = tuple[int, Row]
"""A row and its one-based number, as displayed in a spreadsheet."""

MAX_CONTRACT_BYTES = 50 * 2**20
MAX_ROW_BYTES = 2 * 2**20
MAX_COLUMNS = 2_000
_REPEATED_NAME = re.compile(r"(.+)__repeat_\d+")
_PROPERTY_NAME = re.compile(r"^propert(?:y|ies)_+(.+?)(?:__value)?$")


@dataclass(frozen=True)
class SkippedRow:
    """A row that is neither empty, nor the header, nor a record."""

    number: int
    kind: Literal["title", "footer", "totals"]
    cells: Row = field(repr=False)


@dataclass(frozen=True)
class Table:
    """A file that DuckDB can query. `sql` contains user input: never render it as Jinja."""

    path: Path
    """The path from the command line, for messages."""
    headers: tuple[str, ...]
    """The original headers, trimmed. Columns with a blank header are omitted."""
    columns: tuple[str, ...]
    """The normalised names, in the same order. A repeated `x` is `x__repeat_1`, `x__repeat_2`."""
    indexes: tuple[int, ...]
    """The zero-based index of each column in the file."""
    sql: str
    """A select that streams the rows in order, as text. An empty cell is null."""
    skipped_rows: tuple[SkippedRow, ...] = ()

    def get_repeated_header_errors(self, label: str | None = None) -> dict[str, str]:
        """Return, for each repeated name, the message to raise if that name is used."""
        column_numbers: dict[str, list[str]] = {}
        for index, column in zip(self.indexes, self.columns, strict=True):
            if (match := _REPEATED_NAME.fullmatch(column)) and match[1] not in self.columns:
                column_numbers.setdefault(match[1], []).append(str(index + 1))
        # The message omits the name, which is a cell value if the file has no header row.
        return {
            name: f"{label or self.path}: columns {' and '.join(numbers)} have the same header, "
            "and the command uses that column. Rename or remove all but one."
            for name, numbers in column_numbers.items()
        }

    def require_unique_headers(self, used_columns: Collection[str]) -> None:
        for name, message in self.get_repeated_header_errors().items():
            if name in used_columns:
                raise InputError(message)


def normalize_header(header: str) -> str:
    """Return `header` in lower case with underscores: `Flow ID` becomes `flow_id`."""
    return "_".join(header.lower().split())


def normalize_key_name(header: str) -> str:
    """Normalize both `Account ID` and a loader's `property_account_id` to `accountid`."""
    return _PROPERTY_NAME.sub(r"\1", normalize_header(header)).replace("_", "")


def find_key_index(header: Row, key_names: Iterable[str]) -> int | None:
    """Return the index of the first of `key_names` in `header`, preferring an exact match."""
    for name in key_names:
        for normalize in (normalize_header, normalize_key_name):
            if normalize(name) in (names := [normalize(cell) for cell in header]):
                return names.index(normalize(name))
    return None


def quote_identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def quote_literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def validate_column_count(path: Path, row_number: int, header: Sequence[str]) -> None:
    if len(header) > MAX_COLUMNS:
        raise InputError(
            f"{path}: row {row_number} has {len(header):,} columns, and the limit is "
            f"{MAX_COLUMNS:,}. Export only the columns that the sync needs."
        )


def build_row_size_error(path: Path, row_number: int) -> InputError:
    return InputError(
        f"{path}: row {row_number} exceeds the 2 MB row limit, or has an unclosed quote. "
        "Close the quote, or exclude the long column from the export."
    )


def build_text_table(
    path: Path,
    header: Sequence[str],
    cells: Sequence[str],
    source: str,
    *,
    may_have_empty_rows: bool = True,
) -> Table:
    """Return a table of the non-empty rows. `cells` has one SQL expression for each header."""
    indexes = tuple(index for index, name in enumerate(header) if name.strip())
    columns = _number_repeated_names([normalize_header(header[index]) for index in indexes])
    select_list = ", ".join(
        f"nullif({cells[index]}, '') as {quote_identifier(column)}"
        for index, column in zip(indexes, columns, strict=True)
    )
    # Fast path: a row that starts with a visible ASCII character skips the regex. The regex
    # excludes the characters that `str.strip` removes.
    non_empty_condition = (
        f"case when {cells[0]} >= '!' and {cells[0]} < '~' then true "
        f"else regexp_matches(concat({', '.join(cells)}), '[^\\s\\pZ\\v\\x1c-\\x1f\\x85]') end"
    )
    # Without the condition, DuckDB parses only the columns that a query reads.
    condition = non_empty_condition if may_have_empty_rows else "true"
    return Table(
        path=path,
        headers=tuple(header[index].strip() for index in indexes),
        columns=columns,
        indexes=indexes,
        sql=f"select {select_list} from {source} where {condition}",
    )


def _number_repeated_names(names: Sequence[str]) -> tuple[str, ...]:
    counts = Counter(names)
    unused_names = {
        name: filterfalse(counts.__contains__, map(partial("{}__repeat_{}".format, name), count(1)))
        for name in counts
        if counts[name] > 1
    }
    return tuple(next(unused_names[name]) if name in unused_names else name for name in names)
