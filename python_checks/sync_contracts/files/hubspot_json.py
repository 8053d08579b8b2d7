"""Reads saved responses of HubSpot's batch API."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sync_contracts.common.errors import InputError
from sync_contracts.files.encoding import detect_encoding, open_text

HISTORY_COLUMNS = (
    "destination_system",
    "record_id",
    "field",
    "value",
    "changed_at",
    "source_type",
    "source_id",
    "user_id",
)
_WHITESPACE = re.compile(r"\s*")


def is_json(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        first_bytes = file.read(256)
    return first_bytes.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] in (b"{", b"[")


def read_responses(path: Path) -> Iterator[dict[str, Any]]:
    """Yield each response from a JSON object, an array, or concatenated documents.

    A bare record is wrapped as a response with one result. The response to a failed request has no
    `results`.
    """
    with open_text(path, detect_encoding(path, path)) as file:
        text = file.read()
    decoder = json.JSONDecoder(parse_float=str)
    offset = 0
    while (whitespace := _WHITESPACE.match(text, offset)) and whitespace.end() < len(text):
        try:
            document, offset = decoder.raw_decode(text, whitespace.end())
        except json.JSONDecodeError as error:
            raise InputError(
                f"{path}: line {error.lineno} is not valid JSON ({error.msg}). "
                "If the file is truncated, save the response again."
            ) from None
        except RecursionError, ValueError:
            raise InputError(
                f"{path}: the JSON is nested too deeply or has an oversized number. "
                "Pass a response of HubSpot's batch API."
            ) from None
        for item in document if isinstance(document, list) else [document]:
            yield _parse_response(path, item)


def read_history_rows(path: Path) -> Iterator[tuple[object, ...]]:
    """Yield rows of `HISTORY_COLUMNS` from a batch read with `propertiesWithHistory`."""
    for response in read_responses(path):
        if "results" not in response:
            raise InputError(f"{path}: a response is an error with no results. Repeat the read.")
        for record in response["results"]:
            try:
                yield from _build_revision_rows(record)
            except KeyError, TypeError, AttributeError:
                raise InputError(
                    f"{path}: a record has no id, or no list of revisions under "
                    "propertiesWithHistory. List the properties in that request parameter."
                ) from None


def _parse_response(path: Path, item: object) -> dict[str, Any]:
    if isinstance(item, dict):
        if str(item.get("status")).lower() == "error" and "results" not in item:
            return item
        response = {"results": [item]} if "id" in item else item
        results = response.get("results")
        if isinstance(results, list) and all(isinstance(record, dict) for record in results):
            return response
    raise InputError(f"{path}: not a response of HubSpot's batch API: it has no results.")


def _build_revision_rows(record: dict[str, Any]) -> Iterator[tuple[object, ...]]:
    record_id = record["id"]
    if created_at := record.get("createdAt"):
        yield "hubspot", record_id, "created", None, created_at, None, None, None
    for field, revisions in record["propertiesWithHistory"].items():
        for revision in revisions or ():
            yield (
                "hubspot",
                record_id,
                field,
                revision.get("value"),
                revision.get("timestamp"),
                revision.get("sourceType"),
                revision.get("sourceId") or revision.get("sourceLabel"),
                revision.get("updatedByUserId"),
            )
