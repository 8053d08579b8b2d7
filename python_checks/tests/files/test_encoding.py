"""Encoding detection, on short files and on files larger than the sample."""

import subprocess
import sys

import duckdb
import pytest

from sync_contracts.common.errors import InputError
from sync_contracts.files import open_table, read_rows, read_table
from sync_contracts.files.encoding import CHUNK_BYTES, MAX_SAMPLE_CHUNKS, read_sample

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
MAX_SAMPLE_BYTES = MAX_SAMPLE_CHUNKS * CHUNK_BYTES


def fetch_name_counts(path):
    with read_table(path, is_streamed=True) as (table, connection):
        query = f"select name, count(*) from ({table.sql}) group by name"
        return dict(connection.execute(query).fetchall())


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("header", ["name", '"name"'])
@pytest.mark.parametrize("line_ending", ["", "\n"])
def test_short_file_with_one_non_ascii_character(tmp_path, encoding, header, line_ending):
    path = tmp_path / "export.csv"
    for name in ("é", "Café", "Müller", "Ñ", "ÉCOLE", "€5", "a\xa0b", "™"):
        path.write_bytes(f"{header}\n{name}{line_ending}".encode(encoding))
        assert read_rows(path) == [{"name": name}]


@pytest.mark.parametrize("name", ["→→→", "😀", "ไทย", "株式会社A", "charset=cp1252 é"])
def test_valid_utf_8_is_never_read_as_windows_1252(tmp_path, name):
    path = tmp_path / "export.csv"
    path.write_text(f"name\n{name}\n", encoding="utf-8")
    assert read_rows(path) == [{"name": name}]


@pytest.mark.parametrize(("encoding", "copy_count"), [("utf-8", 0), ("cp1252", 1)])
def test_large_file_with_its_only_accent_in_the_last_row(tmp_path, encoding, copy_count):
    path = tmp_path / "export.csv"
    text = "key,name\r\n" + 'k,"on\ntwo lines"\r\n' * 200_000 + "last,Café"
    path.write_bytes(text.encode(encoding))
    assert len(read_sample(path)) <= 2 * CHUNK_BYTES
    table = open_table(path, tmp_path)
    assert len(list(tmp_path.glob("*/copy"))) == copy_count
    result = duckdb.sql(f"select count(*), min(name) from ({table.sql})").fetchone()
    assert result == (200_001, "Café")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("padding", range(4))
def test_sample_limit_does_not_split_a_character(tmp_path, encoding, padding):
    path, name = tmp_path / "export.csv", "😀" * 100
    path.write_bytes((f"key{'_' * padding},name\n" + f"k,{name}\n" * 3000).encode(encoding))
    assert 0 < len(read_sample(path)) <= MAX_SAMPLE_BYTES < path.stat().st_size
    assert fetch_name_counts(path) == {name: 3000}


@pytest.mark.parametrize(
    ("content", "location"),
    [
        (b"key,name\n1,\xe9\n" + "2,Müller\n".encode() * 2, "line 2"),
        ("key,name\n".encode("utf-8-sig") + b"1,\xe9\n", "line 2"),
        (b"key,name\n1,a\n2,\x81\n", "line 3"),
        (b"key,name\n" + "1,Müller\n".encode() * 120_000 + b"2,\xe9\n", "row 120002"),
    ],
    ids=["before utf-8", "after a byte order mark", "undefined byte", "beyond the sample"],
)
def test_invalid_byte_raises_with_its_location(tmp_path, content, location):
    path = tmp_path / "export.csv"
    path.write_bytes(content)
    with pytest.raises(InputError, match=f"export.csv: {location} has an invalid byte"):
        fetch_name_counts(path)


def test_importing_the_reader_does_not_import_charset_normalizer():
    script = "import sys, sync_contracts.files; print('charset_normalizer' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
