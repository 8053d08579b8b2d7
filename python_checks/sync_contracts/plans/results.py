"""Merges the result files of a load into one table.

A row has a non-blank error only if its create definitely failed, because an error allows a retry.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from sync_contracts.common.errors import InputError
from sync_contracts.files import hubspot_json, normalize_header, read_table, write_csv
from sync_contracts.files.table import find_key_index
from sync_contracts.plans.loads import TRACE_ID, parse_trace_id

type ResultRow = Mapping[str, object]

RESULT_HEADERS = ("sf__id", "sf__error", "id", "error")
# HubSpot raises these before it writes. After any other category the record may exist.
_REJECTION_CATEGORIES = (
    *("VALIDATION_ERROR", "CONFLICT", "OBJECT_ALREADY_EXISTS", "OBJECT_NOT_FOUND"),
    *("MISSING_SCOPES", "RATE_LIMITS"),
)
_LOAD_FILE_NAME = re.compile(r"(create|update|delete|archive|exit_audience|undo)-\d{5,}\.csv")


def gather_results(paths: Sequence[Path], output_path: Path, key_name: str) -> bool:
    """Write the rows of `paths` to `target`, and return whether there are any.

    A repeated file or response counts once: otherwise each copy would allow another retry.
    """
    batches: dict[str, list[ResultRow]] = {}
    for path in paths:
        if hubspot_json.is_json(path):
            for response in hubspot_json.read_responses(path):
                batches[json.dumps(response, sort_keys=True)] = _convert_response(path, response)
        else:
            rows = _read_result_table(path, key_name)
            batches[repr(sorted(map(repr, rows)))] = rows
    rows = [row for batch in batches.values() for row in batch]
    columns = sorted({name for row in rows for name in row})
    if find_key_index(columns, [key_name]) is None:
        columns.append(key_name)
    write_csv(output_path, columns, ([row.get(name) for name in columns] for row in rows))
    return bool(rows)


def _read_result_table(path: Path, key_name: str) -> list[ResultRow]:
    expected_headers = (*RESULT_HEADERS, normalize_header(key_name))
    with read_table(path, expected_headers=expected_headers) as (table, connection):
        table.require_unique_headers(expected_headers)
        values = connection.execute(table.sql).fetchall()
    rows: list[ResultRow] = [dict(zip(table.columns, row, strict=True)) for row in values]
    if not set(RESULT_HEADERS).isdisjoint(table.columns):
        # The stage removal_results identifies the rows of a delete job by their file's columns.
        return [{**row, "sync_columns": ";".join(table.columns)} for row in rows]
    # Bulk API returns unprocessed records with the columns of the upload, and no others.
    if _LOAD_FILE_NAME.fullmatch(path.name):
        raise InputError(
            f"{path} has the name and the columns of a load file. Pass the job's result file to "
            "--results. If these are its unprocessed records, rename the file."
        )
    click.echo(f"{path}: no ID or error column, so its rows count as unprocessed.", err=True)
    return [{**row, "sf__error": "UNPROCESSED"} for row in rows]


def _convert_response(path: Path, response: Mapping[str, Any]) -> list[ResultRow]:
    rows: list[ResultRow] = []
    for record in response.get("results", ()):
        properties = record.get("properties")
        row = dict(properties) if isinstance(properties, dict) else {}
        row |= parse_trace_id(record.get(TRACE_ID))
        # Without its key, a created record cannot confirm a pending create.
        if not record.get("id") or not any(row.values()):
            raise InputError(f"{path}: a result has no id or no properties.")
        rows.append({**row, "id": record["id"], "error": None})
    categories: dict[str, list[object]] = {}
    has_unknown_outcome = False
    for error in _list_errors(response) if "results" in response else [response]:
        trace_ids = [trace_id for trace_id in _find_trace_ids(error) if parse_trace_id(trace_id)]
        has_unknown_outcome |= not trace_ids
        for trace_id in trace_ids:
            categories.setdefault(trace_id, []).append(error.get("category"))
    for trace_id, category_names in categories.items():
        if all(name in _REJECTION_CATEGORIES for name in category_names):
            # The category only: HubSpot's message quotes the rejected values.
            rows.append({**parse_trace_id(trace_id), "id": None, "error": category_names[0]})
        else:
            has_unknown_outcome = True
    if has_unknown_outcome:
        click.echo(
            f"{path}: an error does not prove which creates failed, so they stay pending. "
            "To release them, plan with a later export and --exported-at.",
            err=True,
        )
    return rows


def _list_errors(body: Mapping[str, Any]) -> list[dict[str, Any]]:
    errors = body.get("errors")
    return (
        [error for error in errors if isinstance(error, dict)] if isinstance(errors, list) else []
    )


def _find_trace_ids(error: Mapping[str, Any]) -> Iterator[str]:
    for detail in (error, *_list_errors(error)):
        context = detail.get("context")
        value = context.get(TRACE_ID) if isinstance(context, dict) else None
        yield from map(str, value if isinstance(value, list) else filter(None, [value]))
