"""Writes and verifies the dbt seed that loads the results into the warehouse."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

import click

from sync_contracts.common.errors import InputError
from sync_contracts.files import read_table, write_csv
from sync_contracts.ipaas import exports
from sync_contracts.ipaas.checker import FileResult
from sync_contracts.ipaas.contract import Contract
from sync_contracts.ipaas.rules import CONTRACT_RULES
from sync_contracts.ipaas.secrets import redact_external_text, redact_path
from sync_contracts.ipaas.values import UnreadableExportError

FORMAT_VERSION = "2"
_READABLE_VERSIONS = ("1", FORMAT_VERSION)
_FINDING_COLUMNS = ("code", "severity", "subject", "field", "expected", "actual", "message")
COLUMNS = (
    *("flow_id", "file", "rule_id", "row_type", "examined", "skipped", "reason", *_FINDING_COLUMNS),
    *("checked_on", "export_hash", "contract_hash", "format_version"),
)

type Row = dict[str, str | None]


def update_seed(
    seed_path: Path,
    files: Sequence[FileResult],
    paths: Sequence[str],
    flow_id: str | None,
    contract: Contract | None,
) -> None:
    """Replace the seed's rows for `flow_id`, or for `paths` if it is None. Keep other rows."""
    hashes = {file.file: file.content_hash for file in files}

    def is_replaced(row: Row) -> bool:
        if row["file"] in hashes:
            # Two flows may share an export. Keep the other flow's rows if its hash is unchanged.
            return row["flow_id"] in (flow_id, None) or row["export_hash"] != hashes[row["file"]]
        return row["flow_id"] == flow_id if flow_id else _is_under_paths(row["file"], paths)

    existing_rows = _read_rows(seed_path) if seed_path.exists() and seed_path.stat().st_size else []
    removed_files = {
        row["file"] for row in existing_rows if is_replaced(row) and row["file"] not in hashes
    }
    for file in sorted(map(str, removed_files)):
        click.echo(f"{seed_path}: removed the results of {file}.", err=True)
    rows = [row for row in existing_rows if not is_replaced(row)] + list(
        build_rows(files, contract)
    )
    rows.sort(key=lambda row: (row["flow_id"] or "", row["file"] or ""))
    seed_path.parent.mkdir(parents=True, exist_ok=True)
    write_rows(seed_path, rows)


def write_rows(path: Path, rows: Sequence[Row]) -> None:
    write_csv(path, COLUMNS, ([row.get(column) for column in COLUMNS] for row in rows))


def build_rows(files: Sequence[FileResult], contract: Contract | None = None) -> Iterator[Row]:
    today = datetime.now(UTC).date().isoformat()
    contract_hashes: Row = {}
    if contract:
        contract_hashes = {rule.id: contract.terms_hash for rule in CONTRACT_RULES}
        contract_hashes["IX23"] = None if contract.written_fields is None else contract.fields_hash
    for file in files:
        common_columns = {
            "flow_id": file.flow_id,
            "file": file.file,
            "checked_on": today,
            "export_hash": file.content_hash,
            "format_version": FORMAT_VERSION,
        }
        for check in file.build_checks():
            yield common_columns | {
                "rule_id": check.rule_id,
                "row_type": "check",
                "examined": str(check.examined),
                "skipped": str(check.skipped),
                "reason": check.reason,
                # Prevents dbt from inferring a numeric column if the only step name is 1.10.
                "subject": "export",
                "contract_hash": contract_hashes.get(check.rule_id),
            }
        for rule_id in file.rule_ids:
            if rule_id not in file.results:
                yield common_columns | {
                    "rule_id": rule_id,
                    "row_type": "not_applicable",
                    "subject": "export",
                    "contract_hash": contract_hashes.get(rule_id),
                }
        for finding in file.findings:
            finding_columns = {column: getattr(finding, column) for column in _FINDING_COLUMNS}
            yield (
                common_columns
                | finding_columns
                | {"rule_id": finding.rule_id, "row_type": "finding"}
            )


def verify_seed(seed_path: Path, paths: Sequence[str], flow_id: str | None) -> str:
    """Raise InputError unless the seed's export hashes match the files in `paths`."""
    rows = [row for row in _read_rows(seed_path) if flow_id in (None, row["flow_id"])]
    recorded_hashes = {row["export_hash"] for row in rows}
    current_hashes = {
        redact_path(path): _compute_file_hash(path) for path in exports.find_export_files(paths)
    }
    recorded_files = {(row["file"], row["export_hash"]) for row in rows}
    stale_files = {
        file: "has changed or is new"
        for file, digest in current_hashes.items()
        if digest not in recorded_hashes
    }
    for file, digest in recorded_files:
        if file in current_hashes and digest != current_hashes[file]:
            stale_files[file] = "has changed"
        elif file and file not in current_hashes and _is_under_paths(file, paths):
            stale_files[file] = "was removed"
    if stale_files:
        lines = "".join(f"\n  {file} {stale_files[file]}" for file in sorted(stale_files))
        raise InputError(f"{seed_path} is stale. Regenerate it with --write-seed.{lines}")
    return f"{seed_path} matches its exports."


def _compute_file_hash(path: str) -> str:
    try:
        return exports.compute_content_hash(exports.parse_json(exports.read_file(path)))
    except UnreadableExportError as error:
        raise InputError(f"{redact_path(path)}: {redact_external_text(str(error))}") from None


def _is_under_paths(file: str | None, paths: Sequence[str]) -> bool:
    resolved_path = Path(file or "").resolve()
    return any(resolved_path.is_relative_to(Path(redact_path(path)).resolve()) for path in paths)


def _read_rows(seed_path: Path) -> list[Row]:
    with read_table(seed_path, is_contract=True) as (table, connection):
        if not set(table.columns) >= set(COLUMNS) - {"skipped"}:
            raise InputError(
                f"{seed_path} lacks the columns of an ipaas_results seed."
                " Pass a file written by --write-seed."
            )
        cells = connection.execute(table.sql).fetchall()
    rows = [dict(zip(table.columns, row, strict=True)) for row in cells]
    if any(row["format_version"] not in _READABLE_VERSIONS for row in rows):
        raise InputError(
            f"{seed_path}: unsupported format_version, expected {' or '.join(_READABLE_VERSIONS)}."
            " Upgrade sync-contracts."
        )
    return rows
