"""Writes CSV files atomically."""

import csv
import shutil
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from sync_contracts.common.temporary import create_temporary_directory

_FORMULA_PATTERN = r"[\t\r]|\s*[=+\-@]"
_NUMBER_PATTERN = r"-\d+(\.\d+)?"


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Replace `path` atomically with UTF-8 CSV. None is written as an empty cell."""
    target_path = path.resolve()
    with create_temporary_directory(target_path.parent) as directory:
        temporary_path = directory / "output"
        with temporary_path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(chain([header], rows))
        if target_path.exists():
            shutil.copymode(target_path, temporary_path)
        temporary_path.replace(target_path)


def escape_formula_sql(column: str) -> str:
    """Return SQL that prefixes `column` with an apostrophe if a spreadsheet would evaluate it."""
    is_formula = f"regexp_matches({column}, '^({_FORMULA_PATTERN})')"
    is_number = f"regexp_full_match({column}, '{_NUMBER_PATTERN}')"
    # Fast path: a cell that starts with a letter or a digit skips the regexes.
    is_plain = f"{column} >= 'A' or ({column} >= '0' and {column} < ':')"
    return (
        f"case when {is_plain} then {column} "
        f"when {is_formula} and not {is_number} then chr(39) || {column} else {column} end"
    )
