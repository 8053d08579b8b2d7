"""Reads the decisions CSV file, and appends to it atomically in its existing format."""

import codecs
import csv
import fcntl
import io
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sync_contracts.common.errors import InputError
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.files import layout, normalize_header
from sync_contracts.files.delimited import DelimitedFile, open_delimited
from sync_contracts.files.encoding import UTF_8
from sync_contracts.identity.state import DECISION_COLUMNS

_REQUIRED_COLUMNS = ("left_system", "left_id", "decision", "decided_by", "decided_at")
_ENCODINGS_BY_BOM = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class FileSignature(NamedTuple):
    """The `stat` fields that change when a file is modified or replaced."""

    inode: int
    size: int
    modified_ns: int


@dataclass(frozen=True)
class DecisionRow:
    cells: Mapping[str, str]
    required_columns: Sequence[str]
    """Columns that are added to the file if missing. Other cells without a column are dropped."""


@dataclass(frozen=True)
class _FileFormat:
    """The dialect and encoding of the existing file, which appended rows must match."""

    source: DelimitedFile
    bom: bytes
    encoding: str
    line_terminator: str

    @property
    def columns(self) -> list[str]:
        return [normalize_header(name) for name in self.source.header]

    def encode_rows(self, rows: Sequence[Sequence[str]]) -> bytes:
        buffer = io.StringIO()
        delimiter = self.source.delimiter
        csv.writer(buffer, delimiter=delimiter, lineterminator=self.line_terminator).writerows(rows)
        try:
            return buffer.getvalue().encode(self.encoding)
        except UnicodeEncodeError:
            raise InputError(
                f"{self.source.path}: the decision cannot be encoded as {self.encoding}. "
                "Save the file as CSV UTF-8."
            ) from None


def read_file_signature(path: Path) -> FileSignature | None:
    """Return None if `path` does not exist."""
    try:
        stat_result = path.stat()
    except FileNotFoundError:
        return None
    return FileSignature(stat_result.st_ino, stat_result.st_size, stat_result.st_mtime_ns)


class DecisionsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._cached_format: _FileFormat | None = None
        self._cached_signature: FileSignature | None = None

    def read_rows(self) -> list[dict[str, str]]:
        file_format = self._get_format()
        if file_format is None:
            return []
        columns = file_format.columns
        return [
            {name: cell.strip() for name, cell in zip(columns, row, strict=False)}
            for _, row in file_format.source.read_records([])
        ]

    @contextmanager
    def acquire_lock(self) -> Iterator[None]:
        """Lock the parent directory against other review processes, and fsync it on exit.

        The file itself cannot be locked, because `_replace_content` changes its inode. filelock
        cannot lock a directory, and a killed process would leave its lock file among the seeds.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        directory_descriptor = os.open(self.path.resolve().parent, os.O_RDONLY)
        try:
            fcntl.flock(directory_descriptor, fcntl.LOCK_EX)
            yield
            os.fsync(directory_descriptor)
        finally:
            os.close(directory_descriptor)

    def append_rows(self, rows: Sequence[DecisionRow]) -> None:
        """Append `rows` atomically. Call inside `acquire_lock`, whose exit makes them durable."""
        if self._get_format() is None:
            self._replace_content((",".join(DECISION_COLUMNS) + "\n").encode())
        file_format = self._get_format()
        assert file_format is not None
        columns = file_format.columns
        missing_columns = {name for row in rows for name in row.required_columns} - set(columns)
        if missing_columns:
            self._add_columns(file_format, sorted(missing_columns, key=DECISION_COLUMNS.index))
            return self.append_rows(rows)
        content = file_format.encode_rows(
            [[row.cells.get(name, "") for name in columns] for row in rows]
        )
        if not self._ends_with_newline(file_format):
            content = file_format.line_terminator.encode(file_format.encoding) + content
        # SIGKILL during a multi-row append could leave a partial row, so the file is replaced.
        if len(rows) > 1:
            self._replace_content(self.path.read_bytes() + content)
        else:
            self._append_content(content)
        self._cached_signature = read_file_signature(self.path)
        return None

    def _get_format(self) -> _FileFormat | None:
        signature = read_file_signature(self.path)
        if signature is None or signature.size == 0:
            return None
        if signature != self._cached_signature:
            self._cached_format, self._cached_signature = _detect_format(self.path), signature
        return self._cached_format

    def _ends_with_newline(self, file_format: _FileFormat) -> bool:
        newlines = [character.encode(file_format.encoding) for character in "\r\n"]
        with self.path.open("rb") as file:
            file.seek(-len(newlines[0]), os.SEEK_END)
            return file.read() in newlines

    def _add_columns(self, file_format: _FileFormat, names: Sequence[str]) -> None:
        source = file_format.source
        text = self.path.read_bytes().removeprefix(file_format.bom).decode(file_format.encoding)
        buffer = io.StringIO(text, newline="")
        reader = csv.reader(
            buffer, delimiter=source.delimiter, skipinitialspace=source.has_space_after_delimiter
        )
        column_count = len(layout.trim_header(source.header))
        for _ in range(source.header_row_number - 1):
            next(reader)
        preamble = text[: buffer.tell()].encode(file_format.encoding)
        header, *data_rows = reader
        padding = [""] * len(names)
        padded_rows = [
            [*row[:column_count], *padding] if len(row) >= column_count else row
            for row in data_rows
        ]
        content = file_format.encode_rows([[*header[:column_count], *names], *padded_rows])
        self._replace_content(file_format.bom + preamble + content)

    def _append_content(self, content: bytes) -> None:
        with self.path.open("ab", buffering=0) as file:
            original_size = file.tell()
            try:
                while content:
                    content = content[file.write(content) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(original_size)
                raise

    def _replace_content(self, content: bytes) -> None:
        target_path = self.path.resolve()
        with create_temporary_directory(target_path.parent) as directory:
            temporary_path = directory / "decisions.tmp"
            with temporary_path.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target_path.exists():
                shutil.copymode(target_path, temporary_path)
            temporary_path.replace(target_path)


def _detect_format(path: Path) -> _FileFormat:
    with path.open("rb") as file:
        prefix = file.read(2**16)
    if prefix.startswith(b"PK\x03\x04"):
        raise InputError(f"{path}: expected a CSV file, found a workbook. Save it as CSV.")
    source = open_delimited(path, path, _REQUIRED_COLUMNS)
    bom = next((bom for bom in _ENCODINGS_BY_BOM if prefix.startswith(bom)), b"")
    default_encoding = "utf-8" if source.encoding == UTF_8 else source.encoding
    encoding = _ENCODINGS_BY_BOM.get(bom, default_encoding)
    terminators = (text for text in ("\r\n", "\n", "\r") if text.encode(encoding) in prefix)
    file_format = _FileFormat(source, bom, encoding, next(terminators, "\n"))
    columns = file_format.columns
    if missing_columns := [name for name in _REQUIRED_COLUMNS if name not in columns]:
        raise InputError(
            f"{path}: missing required columns: {', '.join(missing_columns)}. "
            "Add them to the header."
        )
    if duplicate_columns := [name for name in DECISION_COLUMNS if columns.count(name) > 1]:
        raise InputError(f"{path}: duplicate column {duplicate_columns[0]}. Remove all but one.")
    return file_format
