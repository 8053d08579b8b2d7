"""Reads XLSX workbooks, and formats each cell as a CSV export would."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from itertools import islice
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from sync_contracts.common.errors import InputError
from sync_contracts.files import layout
from sync_contracts.files.table import (
    MAX_COLUMNS,
    MAX_ROW_BYTES,
    NumberedRow,
    Row,
    SkippedRow,
    build_row_size_error,
    normalize_header,
    validate_column_count,
)

# A sheet is loaded into memory as a dense array up to its last row and column.
MAX_UNCOMPRESSED_BYTES = 2**30
MAX_CELLS = 50_000_000

_UNCALCULATED_MARKER = "\ue000not calculated"
_ERROR_CELL = re.compile(rb'(<(?:\w+:)?c [^>]*?\bt=)"e"')
_UNCALCULATED_FORMULA = re.compile(
    rb'<c r="(\w+)"(?![^>]*\bt="str")[^>]*><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_MULTI_LETTER_COLUMN = re.compile(rb' r="([A-Z]{2,3})\d+"[^>/]*>')
_LAST_ROW = re.compile(rb'.* r="[A-Z]+(\d+)"[^>/]*>', re.DOTALL)


@dataclass(frozen=True)
class Sheet:
    path: Path
    worksheet: CalamineSheet
    header: Row
    header_row_number: int
    titles: tuple[SkippedRow, ...]

    @property
    def columns(self) -> set[str]:
        return {normalize_header(name) for name in self.header if name.strip()}

    def read_records(self, skipped_rows: list[SkippedRow]) -> Iterator[NumberedRow]:
        data_rows = islice(_read_numbered_rows(self.worksheet), self.header_row_number, None)
        return layout.read_records(
            self.path, _validate_rows(self.path, data_rows), self.header, skipped_rows
        )


def open_workbook(
    path: Path, source: Path, expected_headers: Collection[str]
) -> tuple[Sheet, list[str]]:
    """Return the visible sheet with the most `expected_headers`, and the other sheets' names."""
    try:
        workbook = CalamineWorkbook.from_filelike(_preprocess_workbook(path, source))
        sheets = list(_read_visible_sheets(path, workbook, expected_headers))
    except CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError:
        raise InputError(f"{path}: the workbook is truncated or corrupt. Save it again.") from None
    if not sheets:
        raise InputError(f"{path}: the workbook is empty. It needs a header row.")
    best_sheet = max(
        sheets, key=lambda sheet: layout.count_header_matches(sheet.header, expected_headers)
    )
    match_count = layout.count_header_matches(best_sheet.header, expected_headers)
    tied_sheet_names = [
        sheet.worksheet.name
        for sheet in sheets
        if sheet.columns == best_sheet.columns
        or 0 < match_count == layout.count_header_matches(sheet.header, expected_headers)
    ]
    if len(tied_sheet_names) > 1:
        raise InputError(
            f"{path}: the sheets {' and '.join(tied_sheet_names)} match the expected header "
            "equally, and only one can be read. Put all the rows on one sheet, or hide the others."
        )
    validate_column_count(path, best_sheet.header_row_number, best_sheet.header)
    return best_sheet, [sheet.worksheet.name for sheet in sheets if sheet is not best_sheet]


def _preprocess_workbook(path: Path, source: Path) -> io.BytesIO:
    """Convert error cells such as `#N/A` to text. Read as empty, they would clear a field."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(source) as input_archive, zipfile.ZipFile(buffer, "w") as output_archive:
        if "xl/workbook.xml" not in input_archive.namelist():
            raise InputError(
                f"{path}: this is a ZIP archive, not an XLSX workbook. Extract it, or save the "
                "sheet as XLSX or CSV."
            )
        parts = [
            part for part in input_archive.infolist() if part.filename.endswith((".xml", ".rels"))
        ]
        if sum(part.file_size for part in parts) > MAX_UNCOMPRESSED_BYTES:
            raise InputError(f"{path}: the workbook exceeds 1 GB uncompressed. Export it as CSV.")
        for part in parts:
            xml = input_archive.read(part)
            if part.filename.startswith("xl/worksheets/"):
                _validate_dimensions(path, xml)
                if b't="e"' in xml:
                    xml = _ERROR_CELL.sub(rb'\1"str"', xml)
                if b"<f" in xml:
                    replacement = (
                        rb'<c r="\1" t="str"><v>%s</v></c>' % _UNCALCULATED_MARKER.encode()
                    )
                    xml = _UNCALCULATED_FORMULA.sub(replacement, xml)
            output_archive.writestr(part.filename, xml)
    buffer.seek(0)
    return buffer


def _validate_dimensions(path: Path, xml: bytes) -> None:
    column_names = {match[1] for match in _MULTI_LETTER_COLUMN.finditer(xml)}
    column_count = max(
        (
            reduce(lambda number, letter: 26 * number + letter - 64, name, 0)
            for name in column_names
        ),
        default=1,
    )
    row_count = int(last_row_match[1]) if (last_row_match := _LAST_ROW.match(xml)) else 0
    if column_count > MAX_COLUMNS or column_count * row_count > MAX_CELLS:
        raise InputError(
            f"{path}: a sheet extends to row {row_count:,} and column {column_count:,}, and the "
            f"limit is {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells. Delete the cells outside "
            "the table, or export it as CSV."
        )


def _read_visible_sheets(
    path: Path, workbook: CalamineWorkbook, expected_headers: Collection[str]
) -> Iterator[Sheet]:
    for metadata in workbook.sheets_metadata:
        if metadata.visible == SheetVisibleEnum.Visible and metadata.typ == SheetTypeEnum.WorkSheet:
            worksheet = workbook.get_sheet_by_name(metadata.name)
            rows = [
                row for _, row in islice(_read_numbered_rows(worksheet), layout.HEADER_SEARCH_ROWS)
            ]
            if (index := layout.find_header_index(rows, expected_headers)) is not None:
                titles = layout.list_titles(rows, index)
                yield Sheet(path, worksheet, rows[index], index + 1, titles)


def _read_numbered_rows(worksheet: CalamineSheet) -> Iterator[NumberedRow]:
    if worksheet.start is not None:
        for row_number, row in enumerate(worksheet.iter_rows(), start=1):
            yield row_number, [cell if type(cell) is str else _format_cell(cell) for cell in row]


def _validate_rows(path: Path, rows: Iterator[NumberedRow]) -> Iterator[NumberedRow]:
    for row_number, row in rows:
        if _UNCALCULATED_MARKER in row:
            raise InputError(
                f"{path}: row {row_number} has a formula that was never calculated. "
                "Open the workbook in a spreadsheet and save it."
            )
        if len("".join(row).encode()) > MAX_ROW_BYTES:
            raise build_row_size_error(path, row_number)
        yield row_number, row


def _format_cell(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).lower()
        case float() if cell.is_integer() and abs(cell) < 2**53:
            return str(int(cell))
        case float():
            # Spreadsheets display 15 significant digits, so 0.1 + 0.2 is 0.3.
            return format(Decimal(f"{cell:.15g}"), "f")
        case datetime.datetime():
            return cell.isoformat(sep=" ", timespec="milliseconds").removesuffix(".000")
    return str(cell)
