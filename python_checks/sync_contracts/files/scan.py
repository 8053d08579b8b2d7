"""Builds DuckDB scans of CSV: of the original file if it is regular, otherwise of a copy."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sync_contracts.files.delimited import DelimitedFile
from sync_contracts.files.encoding import (
    CHUNK_BYTES,
    DECODE_ERROR_HANDLER,
    DECODE_ERROR_MARKER,
    UTF_8,
    open_text,
)
from sync_contracts.files.layout import MAX_FOOTER_ROWS, trim_header
from sync_contracts.files.table import (
    MAX_ROW_BYTES,
    NumberedRow,
    Row,
    SkippedRow,
    Table,
    build_text_table,
    find_key_index,
    quote_literal,
)
from sync_contracts.files.totals import is_totals_label, is_totals_row

# Smaller files are parsed in Python, which validates every row before any query runs.
MIN_DIRECT_SCAN_BYTES = 2**20
# The bytes of quotes, separators and all Unicode whitespace in UTF-8, and a few more.
_BLANK_BYTES = rb'\t\v\f\x1c-\x20",;|\x80-\xaf\xc2\xe1-\xe3'


def scan_regular_csv(file: DelimitedFile, copy_path: Path, *, detect_totals: bool) -> Table | None:
    """Return a table that DuckDB reads with no row passing through Python.

    Return None if the file is small, or if DuckDB and `DelimitedFile` might read it differently.
    """
    if (
        file.source.stat().st_size < MIN_DIRECT_SCAN_BYTES
        or file.has_space_after_delimiter
        or not file.header[-1].strip()
    ):
        return None
    if not file.delimiter.isascii():
        return None
    # DuckDB infers the line ending from the first newline, even one inside a quoted header.
    header_text = "".join(file.header)
    is_plain_header = (
        file.header_row_number == 1 and header_text.isprintable() and '"' not in header_text
    )
    if file.encoding == UTF_8 and is_plain_header:
        source = file.source
    elif _copy_data_rows(file, copy_path):
        source = copy_path
    else:
        return None
    lines = _read_last_lines(source)
    if _has_footer(lines, file.delimiter):
        return None
    if detect_totals and _ends_with_totals_label(lines, file.delimiter):
        return None
    may_be_irregular = _may_be_irregular(source, file.delimiter)
    if may_be_irregular and not _is_strict_csv(source, file):
        return None
    # DuckDB skips an empty line, unless the file has one column.
    may_have_empty_rows = may_be_irregular or len(file.header) == 1
    return _build_csv_table(
        file.path,
        file.header,
        source,
        file.delimiter,
        MAX_ROW_BYTES,
        may_have_empty_rows=may_have_empty_rows,
    )


def scan_records(
    path: Path,
    header: Row,
    read_records: Callable[[list[SkippedRow]], Iterator[NumberedRow]],
    copy_path: Path,
    key_names: Sequence[str] | None,
) -> Table:
    """Write the records to `copy_path`. Omit a totals row unless `key_names` is None."""
    header = trim_header(header)
    skipped_rows: list[SkippedRow] = []
    with copy_path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL)
        # Each row is written one iteration late, so that the last can be tested as a totals row.
        last_row_number = 0
        last_row: Row = ["header"]
        for number, row in read_records(skipped_rows):
            writer.writerow(last_row)
            last_row_number, last_row = number, row
        file.flush()
        if (
            last_row_number
            and key_names is not None
            and is_totals_row(
                path,
                last_row_number,
                last_row,
                find_key_index(header, key_names),
                _read_copy(copy_path),
            )
        ):
            skipped_rows.insert(0, SkippedRow(last_row_number, "totals", last_row))
        else:
            writer.writerow(last_row)
    # The rows are already validated against the limit, but quoting makes them longer.
    table = _build_csv_table(path, header, copy_path, ",", 3 * MAX_ROW_BYTES)
    return replace(table, skipped_rows=tuple(skipped_rows))


def _read_copy(copy_path: Path) -> Iterator[Row]:
    with copy_path.open(encoding="utf-8", newline="") as file:
        next(file)
        yield from csv.reader(file)


def _copy_data_rows(file: DelimitedFile, copy_path: Path) -> bool:
    """Write the rows as UTF-8 under a placeholder header. Return False on a decoding error."""
    with (
        open_text(file.source, file.encoding) as text,
        copy_path.open("w", encoding="utf-8", newline="") as output_file,
    ):
        file.skip_header(text)
        chunk = text.readline(MAX_ROW_BYTES)
        output_file.write("header" + chunk[len(chunk.rstrip("\r\n")) :].ljust(1, "\n"))
        while chunk:
            if DECODE_ERROR_MARKER in chunk:
                return False
            output_file.write(chunk)
            chunk = text.read(CHUNK_BYTES)
    return True


def _read_line_chunks(source: Path) -> Iterator[bytes]:
    """Yield chunks that end at a line feed, so that none splits a CRLF."""
    with source.open("rb") as file:
        while chunk := file.read(CHUNK_BYTES):
            yield chunk + file.readline(2 * MAX_ROW_BYTES)


def _read_last_lines(source: Path) -> list[bytes]:
    with source.open("rb") as file:
        file.seek(max(0, source.stat().st_size - MAX_ROW_BYTES))
        return file.read().rstrip(b"\r\n").splitlines()


def _split_cells(line: bytes, delimiter: str) -> list[str]:
    """Split `line` without regard to quotes, which is enough to rule out a label or a footer."""
    return line.decode(errors="replace").replace('"', "").split(delimiter)


def _has_footer(lines: Sequence[bytes], delimiter: str) -> bool:
    last_lines = lines[-2 * MAX_FOOTER_ROWS :]
    return any(not "".join(_split_cells(line, delimiter)).strip() for line in last_lines)


def _ends_with_totals_label(lines: Sequence[bytes], delimiter: str) -> bool:
    quote_count = 0
    for line in reversed(lines):
        if any(map(is_totals_label, _split_cells(line, delimiter))):
            return True
        quote_count += line.count(b'"')
        # An odd count means that the last row starts on an earlier line.
        if quote_count % 2 == 0:
            break
    return False


def _may_be_irregular(source: Path, delimiter: str) -> bool:
    """Search for mixed line ends, blank rows, invalid UTF-8 and `"a" "b"`, also in quoted cells."""
    blank_pattern = b"[%s%s]" % (_BLANK_BYTES, re.escape(delimiter).encode())
    blank_row = re.compile(rb"\n%s++(?![^\r\n])" % blank_pattern)
    adjacent_quotes = re.compile(rb'" +"')
    line_ends = set()
    for chunk in _read_line_chunks(source):
        if b"\r" not in chunk:
            line_ends.add(b"\n" if b"\n" in chunk else b"")
        elif chunk.count(b"\r") == chunk.count(b"\n") == chunk.count(b"\r\n"):
            line_ends.add(b"\r\n")
        else:
            return True
        if blank_row.search(b"\n" + chunk) or (b'"' in chunk and adjacent_quotes.search(chunk)):
            return True
        # DuckDB raises an internal error for an invalid byte if a query skips some columns.
        if not chunk.isascii() and DECODE_ERROR_MARKER in chunk.decode(errors=DECODE_ERROR_HANDLER):
            return True
    return len(line_ends - {b""}) > 1


def _is_strict_csv(source: Path, file: DelimitedFile) -> bool:
    """Return whether every row follows RFC 4180, with the header's width and line end."""
    with source.open("rb") as stream:
        first_line = re.match(rb"[^\r\n]*(\r\n|\r|\n)", stream.read(MAX_ROW_BYTES))
        if first_line is None:
            return False
        stream.seek(first_line.end())
        line_end, separator = first_line[1], re.escape(file.delimiter).encode()
        cell_pattern = rb'(?:"[^"]*+(?:""[^"]*+)*+"|[^"\r\n%s]*+)' % separator
        row_pattern = b"%s(?:%s%s){%d}" % (
            cell_pattern,
            separator,
            cell_pattern,
            len(file.header) - 1,
        )
        rows_pattern = re.compile(b"(?:%s|%s%s)*+" % (line_end, row_pattern, line_end))
        remainder = b""
        while len(remainder) <= MAX_ROW_BYTES and (chunk := stream.read(16 * CHUNK_BYTES)):
            remainder = rows_pattern.sub(b"", remainder + chunk, count=1)
    return len(remainder) <= MAX_ROW_BYTES and (
        not remainder or bool(re.fullmatch(row_pattern, remainder))
    )


def _build_csv_table(
    path: Path,
    header: Row,
    source: Path,
    delimiter: str,
    max_line_bytes: int,
    *,
    may_have_empty_rows: bool = True,
) -> Table:
    cells = [f"c{index}" for index in range(len(header))]
    columns = ", ".join(f"{cell}: 'varchar'" for cell in cells)
    # DuckDB's sniffer and lenient modes drop rows, so every option is explicit. With any `nullstr`,
    # it would also accept a row with too many cells if the last one is empty.
    return build_text_table(
        path,
        header,
        cells,
        f"read_csv({quote_literal(str(source))}, columns = {{{columns}}}, auto_detect = false, "
        f"header = false, skip = 1, delim = {quote_literal(delimiter)}, quote = '\"', "
        "escape = '\"', nullstr = []::varchar[], strict_mode = true, "
        f"max_line_size = {max_line_bytes}, hive_partitioning = false)",
        may_have_empty_rows=may_have_empty_rows,
    )
