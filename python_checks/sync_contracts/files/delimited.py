"""Parses CSV and TSV files row by row."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TextIO

from sync_contracts.common.errors import InputError
from sync_contracts.files import layout
from sync_contracts.files.encoding import DECODE_ERROR_MARKER, detect_encoding, open_text
from sync_contracts.files.table import (
    MAX_ROW_BYTES,
    NumberedRow,
    Row,
    SkippedRow,
    build_row_size_error,
    validate_column_count,
)

DELIMITERS = ",;\t|"
_DELIMITER_DECLARATION = re.compile(r'"?sep=([^\w"\r\n])"?[,;\t]*\s*', re.IGNORECASE)

csv.field_size_limit(2**31 - 1)  # MAX_ROW_BYTES is enforced instead.


@dataclass(frozen=True)
class DelimitedFile:
    """A text file with its detected encoding, delimiter and header."""

    path: Path
    source: Path
    encoding: str
    delimiter: str
    header: Row
    header_row_number: int
    titles: tuple[SkippedRow, ...]
    has_space_after_delimiter: bool

    def read_records(self, skipped_rows: list[SkippedRow]) -> Iterator[NumberedRow]:
        with open_text(self.source, self.encoding) as file:
            yield from layout.read_records(
                self.path, self.skip_header(file), self.header, skipped_rows
            )

    def skip_header(self, file: TextIO) -> Iterator[NumberedRow]:
        """Advance `file` past the header, and return an iterator over the remaining rows."""
        rows = self._parse_rows(file)
        for _ in islice(rows, self.header_row_number):
            pass
        return rows

    def _parse_rows(self, file: TextIO) -> Iterator[NumberedRow]:
        row_number, row_bytes = 1, 0

        def read_lines() -> Iterator[str]:
            nonlocal row_bytes
            while line := file.readline(MAX_ROW_BYTES + 1):
                if DECODE_ERROR_MARKER in line:
                    raise InputError(
                        f"{self.path}: row {row_number} has an invalid byte sequence. The file is "
                        "truncated or mixes encodings. Export it again as UTF-8."
                    )
                in_quotes = row_bytes > 0
                row_bytes += len(line) if line.isascii() else len(line.encode())
                if row_bytes > MAX_ROW_BYTES:
                    raise build_row_size_error(self.path, row_number)
                if not self.has_space_after_delimiter and (' "' in line or '" ' in line):
                    line = _strip_quote_padding(line, self.delimiter, in_quotes=in_quotes)
                yield line

        try:
            for row in csv.reader(
                read_lines(),
                delimiter=self.delimiter,
                skipinitialspace=self.has_space_after_delimiter,
                strict=True,
            ):
                yield row_number, row
                row_number, row_bytes = row_number + 1, 0
        except csv.Error:
            raise InputError(
                f"{self.path}: row {row_number} has an unclosed quote. Close it and double any "
                "quote inside the value, or export the file again if it is truncated."
            ) from None


def _strip_quote_padding(line: str, delimiter: str, *, in_quotes: bool) -> str:
    """Remove one space before a quoted cell and all after it, as DuckDB's reader does."""
    escaped_delimiter = re.escape(delimiter)
    cell_pattern = (
        rf'(?<![^{escaped_delimiter}]) ?("(?:[^"]++|"")*+"?)(?: +(?![^{escaped_delimiter}\r\n]))?'
    )
    return (
        re.sub(cell_pattern, r"\1", '"' + line)[1:]
        if in_quotes
        else re.sub(cell_pattern, r"\1", line)
    )


def open_delimited(path: Path, source: Path, expected_headers: Collection[str]) -> DelimitedFile:
    encoding = detect_encoding(path, source)
    with open_text(source, encoding) as file:
        lines = iter(lambda: file.readline(MAX_ROW_BYTES), "")
        first_lines = list(islice(lines, 4 * layout.HEADER_SEARCH_ROWS))
    if first_lines and ("\0" in first_lines[0] or "\x1a" in first_lines[0]):
        raise InputError(
            f"{path}: line 1 has binary data. The file is not a CSV, TSV, XLSX or Parquet file, or "
            "is UTF-16 that is truncated or has no byte order mark. Export it as UTF-8 CSV."
        )
    declared_delimiter = _DELIMITER_DECLARATION.fullmatch(first_lines[0]) if first_lines else None
    if declared_delimiter:
        first_lines[0] = "\n"
    candidates = []
    for delimiter in declared_delimiter[1] if declared_delimiter else DELIMITERS:
        rows = _parse_first_rows(first_lines, delimiter, skip_spaces=False)
        index = layout.find_header_index(rows, expected_headers)
        if index is None:
            continue
        skip_spaces = {name[:1] for name in rows[index][1:]} == {" "}
        if skip_spaces:
            rows = _parse_first_rows(first_lines, delimiter, skip_spaces=True)
            index = layout.find_header_index(rows, expected_headers) or 0
        header = rows[index]
        same_width_count = sum(len(row) == len(header) > 1 for row in rows[index:])
        score = (
            layout.count_header_matches(header, expected_headers),
            same_width_count,
            len(header),
        )
        titles = layout.list_titles(rows, index)
        candidate = DelimitedFile(
            path, source, encoding, delimiter, header, index + 1, titles, skip_spaces
        )
        candidates.append((score, candidate))
    if not candidates or not "".join(first_lines).strip(DELIMITERS + ' "\r\n'):
        raise InputError(f"{path}: the file is empty. It needs a header row.")
    _, best_candidate = max(candidates, key=lambda candidate: candidate[0])
    validate_column_count(path, best_candidate.header_row_number, best_candidate.header)
    return best_candidate


def _parse_first_rows(lines: Iterable[str], delimiter: str, *, skip_spaces: bool) -> list[Row]:
    """Parse with a candidate `delimiter`. Errors are ignored: the full parse reports them."""
    rows: list[Row] = []
    with suppress(csv.Error):
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=skip_spaces)
        rows.extend(islice(reader, layout.HEADER_SEARCH_ROWS))
    return rows
