"""Serializes a plan's writes as request files for each vendor's API."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import batched, chain
from pathlib import Path
from urllib.parse import quote, unquote

import click
import orjson

HUBSPOT_BATCH_SIZE = 100
MAX_BULK_JOB_BYTES = 100_000_000
"""Salesforce limits a job to 150 MB after base64 encoding."""
BULK_NULL = "#N/A"
TRACE_ID = "objectWriteTraceId"
_TRACE_ID_FORMAT = re.compile(r"key:([^:]+):([^:]+)")
LIFECYCLE_STAGES = (
    *("subscriber", "lead", "marketingqualifiedlead", "salesqualifiedlead"),
    *("opportunity", "customer", "evangelist"),
)


@dataclass(frozen=True, slots=True)
class Write:
    """The changes to one record. None clears a field. The first field of a create is its key."""

    record_id: str | None
    new: Mapping[str, str | None]
    old: Mapping[str, str | None]

    def invert(self) -> Write:
        return replace(self, new=self.old, old=self.new)


type WriteIteratorFactory = Callable[[], Iterable[Write]]
"""Returns a new iterator on each call, so that the writes are never all in memory."""


def write_salesforce_files(
    directory: Path, operation: str, get_writes: WriteIteratorFactory
) -> None:
    """Write Bulk API 2.0 files, in which an empty cell is ignored and #N/A clears the field."""
    fields = list(dict.fromkeys(field for write in get_writes() for field in write.new))
    first_column_index = 1 if operation == "create" else 0

    omitted_count = 0

    def generate_lines() -> Iterator[bytes]:
        nonlocal omitted_count
        for write in get_writes():
            # Bulk API has no escape for this text, and would clear the field.
            values = {
                field: value or BULK_NULL
                for field, value in write.new.items()
                if not value or value.strip().upper() != BULK_NULL
            }
            omitted_count += len(write.new) - len(values)
            has_key = operation != "create" or next(iter(write.new)) in values
            if has_key and (values or not write.new):
                yield _format_csv_line(
                    [write.record_id, *(values.get(field, "") for field in fields)][
                        first_column_index:
                    ]
                )

    header = _format_csv_line(["Id", *fields][first_column_index:])
    lines = generate_lines()
    for file_number, job in enumerate(
        _split_into_jobs(lines, MAX_BULK_JOB_BYTES - len(header)), start=1
    ):
        with (directory / f"{operation}-{file_number:05}.csv").open("wb") as file:
            file.writelines([header, *job])
    if omitted_count:
        click.echo(
            f"The {operation} files omit {omitted_count:,} value(s) that are the text {BULK_NULL}, "
            "which Bulk API reads as a clear. changes.csv lists them.",
            err=True,
        )


def write_hubspot_files(directory: Path, operation: str, get_writes: WriteIteratorFactory) -> None:
    """Write batch API bodies, in which an empty string clears a property."""
    cleared_stage = {"lifecyclestage": None}
    clear_inputs = (
        _build_input(replace(write, new=cleared_stage))
        for write in get_writes()
        if _is_stage_regression(write)
    )
    inputs = map(_build_create_input if operation == "create" else _build_input, get_writes())
    batches = chain(
        *(batched(part, HUBSPOT_BATCH_SIZE, strict=False) for part in (clear_inputs, inputs))
    )
    for file_number, batch in enumerate(batches, start=1):
        body = [item["id"] for item in batch] if operation == "exit_audience" else {"inputs": batch}
        (directory / f"{operation}-{file_number:05}.json").write_bytes(orjson.dumps(body) + b"\n")


def parse_trace_id(trace_id: object) -> dict[str, str]:
    """Return `{key_field: key}`, or an empty dict if no plan wrote `trace_id`."""
    match = _TRACE_ID_FORMAT.fullmatch(str(trace_id))
    return {unquote(match[1]): unquote(match[2])} if match else {}


def _build_create_input(write: Write) -> dict[str, object]:
    """The trace ID repeats the key property, so a response can be read without the request."""
    field, key = next(iter(write.new.items()))
    trace_id = f"key:{quote(field.lower(), safe='')}:{quote(key or '', safe='')}"
    return {**_build_input(write), "associations": [], TRACE_ID: trace_id}


def _format_csv_line(cells: Sequence[str | None]) -> bytes:
    """Format with CRLF, so that values with CR or LF are quoted, then terminate with LF."""
    buffer = io.StringIO()
    csv.writer(buffer).writerow(cells)
    return buffer.getvalue()[:-2].encode() + b"\n"


def _split_into_jobs(lines: Iterable[bytes], max_bytes: int) -> Iterator[list[bytes]]:
    job: list[bytes] = []
    job_bytes = 0
    for line in lines:
        if job and job_bytes + len(line) > max_bytes:
            yield job
            job, job_bytes = [], 0
        job.append(line)
        job_bytes += len(line)
    if job:
        yield job


def _build_input(write: Write) -> dict[str, object]:
    properties = {field.lower(): value or "" for field, value in write.new.items()}
    return {
        name: part for name, part in (("id", write.record_id), ("properties", properties)) if part
    }


def _is_stage_regression(write: Write) -> bool:
    """HubSpot requires a clear before an earlier stage. A custom stage counts as earlier."""
    for field, new_stage in write.new.items():
        if field.lower() == "lifecyclestage" and new_stage and (old_stage := write.old.get(field)):
            return not (
                old_stage in LIFECYCLE_STAGES
                and new_stage in LIFECYCLE_STAGES[LIFECYCLE_STAGES.index(old_stage) :]
            )
    return False
