"""The Python reader for small files and DuckDB's reader for large files give equal results."""

import random

import duckdb
import pytest

from sync_contracts.common.errors import InputError
from sync_contracts.files import build_read_error, open_table, scan
from sync_contracts.files.delimited import DelimitedFile

REGULAR_CELLS = ["a", "1", "", "é", '"q"', '"x,y"', '"l\nm"', '""', '"a""b"', "Total"]
FRAGMENTS = [*'a1 ""\n\r,;\t\0\xa0\x0b\u2003\ufeff#\\', '" "', '"a"', "\r\n", '"a" "b"', "  "]
EXTRA_LINES = ["", " ", "\xa0", '""', '" "', ",", ",,,,", "\t", "Report", "Made on Monday"]


def generate_file(generator):
    delimiter, line_end = generator.choice(",,;\t"), generator.choice(["\n", "\n", "\r\n", "\r"])
    header = ["key", "b", "c"][: generator.randint(1, 3)]
    rows = [header] + [generator.choices(REGULAR_CELLS, k=len(header)) for _ in range(3)]
    for _ in range(generator.randint(0, 2)):
        row = generator.choice(rows if generator.random() < 0.2 else rows[1:])
        fragments = generator.choices(FRAGMENTS, k=generator.randint(1, 4))
        row[generator.randrange(len(row))] = "".join(fragments)
    lines = [delimiter.join(row) for row in rows]
    # Filler rows move some irregular rows outside the range of the footer check.
    index = generator.choice([1, len(lines), len(lines)])
    lines[index:index] = [delimiter.join(["k"] * len(header))] * 21
    while generator.random() < 0.3:
        lines.insert(generator.choice([0, 1, 2, 3, len(lines)]), generator.choice(EXTRA_LINES))
    text = line_end.join(lines) + generator.choice([line_end, line_end, "", "\n"])
    return text.encode(generator.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]))


def parse_file(connection, path):
    try:
        table = open_table(path, path.parent, expected_headers=["key"], key_names=["key"])
        try:
            return table.columns, table.skipped_rows, connection.execute(table.sql).fetchall()
        except duckdb.Error as error:
            raise build_read_error(error, [table]) from None
    except InputError as error:
        return error.message


def test_both_readers_give_the_same_rows_or_error(tmp_path, monkeypatch):
    generator, path = random.Random(12), tmp_path / "export.csv"
    with duckdb.connect() as connection:
        for _ in range(300):
            path.write_bytes(content := generate_file(generator))
            monkeypatch.setattr(scan, "MIN_DIRECT_SCAN_BYTES", 2**20)
            expected = parse_file(connection, path)
            monkeypatch.setattr(scan, "MIN_DIRECT_SCAN_BYTES", 0)
            assert parse_file(connection, path) == expected, content


@pytest.mark.parametrize(
    "row", ["k,plain", 'k,"say ""a"" ""b"""', 'k,"a\n \nb"', 'k,"a\r\nb"', "Total,1"]
)
def test_regular_large_file_is_not_read_in_python(tmp_path, monkeypatch, row):
    path = tmp_path / "export.csv"
    path.write_bytes(f"key,note\n{row}\n".encode() + b"k,filler\n" * 130_000)
    monkeypatch.delattr(DelimitedFile, "read_records")
    table = open_table(path, tmp_path, key_names=["key"])
    assert duckdb.sql(f"select count(*) from ({table.sql})").fetchone() == (130_001,)
