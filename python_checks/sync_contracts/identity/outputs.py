"""Writes the identity models as CSV files."""

from itertools import count
from pathlib import Path

import duckdb

from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.files.table import quote_literal

SORT_KEYS_BY_MODEL = {
    "identity_ledger": "event_number",
    "identity_map": "record_key",
    "identity_companies": "canonical_id",
    "identity_people": "canonical_id",
    "identity_campaigns": "canonical_id",
    "identity_provenance": "canonical_id, field",
    "identity_proposals": "score desc, left_key, right_key",
    "identity_census": "record_key",
    "identity_contact_accounts": "person_id",
    "identity_campaign_members": "all",
    "identity_lifecycle": "person_id, step",
    "identity_coverage": "all",
}
"""The ORDER BY clause of each output model, which makes its file deterministic."""

_LEDGER_FILE_NAME = "identity_ledger.csv"
_FREE_TEXT_COLUMNS = {
    *("name", "domain", "email", "phone", "street", "city", "postal_code", "country", "stage"),
    *("source_id", "left_id", "right_id", "person_source_id", "company_source_id"),
    *("decided_by", "confirmed_by"),
}
# After + or -, a function call, | or ! is required, so that phone numbers do not match.
_FORMULA_PATTERN = r"^(=|[-+@].*([A-Za-z]\s*\(|[|!]))"


def write_outputs(connection: duckdb.DuckDBPyConnection, directory: Path) -> Path | None:
    """Write every output file, and only then replace those in `directory`.

    Return the backup path of the previous ledger file, or None if it needed no backup.
    """
    with create_temporary_directory(directory) as temporary_directory:
        for model, sort_key in SORT_KEYS_BY_MODEL.items():
            select_list = ", ".join(
                map(_render_escaped_column, connection.sql(f"from {model}").columns)
            )
            connection.execute(
                f"copy (select {select_list} from {model} order by {sort_key}) "
                f"to {quote_literal(f'{temporary_directory}/{model}.csv')} (format csv, header)"
            )
        backup_path = _back_up_divergent_ledger(
            directory / _LEDGER_FILE_NAME, Path(temporary_directory, _LEDGER_FILE_NAME)
        )
        for new_path in temporary_directory.iterdir():
            new_path.replace(directory / new_path.name)
    return backup_path


def _back_up_divergent_ledger(ledger_path: Path, new_path: Path) -> Path | None:
    """Rename `ledger_path` unless `new_path` extends it: it may be the only copy of its IDs."""
    if not ledger_path.exists() or _has_prefix(new_path, ledger_path):
        return None
    backup_paths = (
        ledger_path.with_stem(f"{ledger_path.stem}_kept_{number}") for number in count(1)
    )
    return ledger_path.rename(next(path for path in backup_paths if not path.exists()))


def _has_prefix(path: Path, prefix_path: Path) -> bool:
    with path.open("rb") as file, prefix_path.open("rb") as prefix_file:
        while chunk := prefix_file.read(2**20):
            if chunk != file.read(len(chunk)):
                return False
    return True


def _render_escaped_column(column: str) -> str:
    """Return SQL that escapes spreadsheet formulas in `column`, to prevent CSV injection."""
    if column not in _FREE_TEXT_COLUMNS:
        return column
    is_formula = (
        f"{column} < 'A' and regexp_matches({column}, {quote_literal(_FORMULA_PATTERN)}, 's')"
    )
    return f"case when {is_formula} then '''' || {column} else {column} end as {column}"
