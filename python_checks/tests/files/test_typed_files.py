"""XLSX and Parquet: typed cells are converted to text without loss."""

import datetime
import zipfile

import duckdb
import openpyxl
import pytest

from contracts import get_header
from sync_contracts.common.errors import InputError
from sync_contracts.files import HEADER_NAMES, open_table, read_rows

SHEETS = ("flow_inventory", "field_map", "test_plan", "attestations", "waivers")


@pytest.fixture
def create_workbook(tmp_path):
    def save_workbook(**sheets):
        workbook = openpyxl.Workbook()
        workbook.remove(workbook.active)
        for name, rows in sheets.items():
            sheet = workbook.create_sheet(name)
            sheet.sheet_state = "hidden" if name == "hidden" else "visible"
            for row in rows:
                sheet.append(row)
        workbook.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save_workbook


def test_workbook_cells_are_formatted_as_text(create_workbook):
    cells = [
        ("0001009", "0001009"),
        (1009, "1009"),
        (123456789012345, "123456789012345"),
        (10.5, "10.5"),
        (0.1 + 0.7, "0.8"),
        (0.00001, "0.00001"),
        (False, "false"),
        (datetime.date(2026, 7, 8), "2026-07-08"),
        (datetime.datetime(2026, 7, 8, 9, 30, 1), "2026-07-08 09:30:01"),
        ("#N/A", "#N/A"),
        ("#REF!", "#REF!"),
        ('a t="e" b', 'a t="e" b'),
        (None, None),
    ]
    rows = [[], [None, "Accounts"], [], [None, "Key", "Value"], []]
    path = create_workbook(data=rows + [[None, "k", cell] for cell, _ in cells])
    assert read_rows(path) == [{"key": "k", "value": text} for _, text in cells]


def test_the_sheet_with_the_expected_header_is_read(create_workbook, capsys):
    path = create_workbook(
        empty=[], notes=[["Read me"]], hidden=[["key"], ["x"]], data=[["Key"], ["k"]]
    )
    assert read_rows(path, expected_headers=["key"]) == [{"key": "k"}]
    assert "read the sheet data, and not notes." in capsys.readouterr().err


def test_two_sheets_with_the_key_column_are_rejected(create_workbook, capsys):
    path = create_workbook(eu=[["key"], ["a"]], us=[["Key", "note"], ["b", "c"]])
    with pytest.raises(InputError, match="eu and us match the expected header"):
        read_rows(path, expected_headers=["key"])
    assert read_rows(path) == [{"key": "a"}]
    assert "read the sheet eu, and not us." in capsys.readouterr().err


def test_each_contract_is_read_from_its_sheet(create_workbook, capsys):
    path = create_workbook(**{name: [get_header(name), [name]] for name in reversed(SHEETS)})
    for name in SHEETS:
        (row,) = read_rows(path, expected_headers=HEADER_NAMES[name], is_contract=True)
        assert name in row.values()
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("sheets", "message"),
    [
        (
            {"one": [["key"], ["a"]], "two": [["Key "], ["b"]]},
            "one and two match the expected header",
        ),
        ({"one": [[], [], ["a", "b"], [1, "=A4"]]}, "row 4 has a formula that was never"),
        ({"one": [["a", "b"], [1, 2, 3]]}, "row 2 has too many cells"),
        ({"one": [["a"], {"XFD": 1}]}, "column 16,384"),
        ({"one": []}, "is empty"),
    ],
)
def test_invalid_workbook_raises(create_workbook, sheets, message):
    with pytest.raises(InputError, match=message):
        read_rows(create_workbook(**sheets))


def test_truncated_workbook_and_zip_archive_raise(create_workbook):
    path = create_workbook(data=[["a"], [1]])
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(InputError, match="truncated or corrupt"):
        read_rows(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("export.csv", "a\n1\n")
    with pytest.raises(InputError, match="Extract it"):
        read_rows(path)


def test_parquet_text_is_independent_of_the_session_time_zone(tmp_path):
    cells = {
        "'0001009'": "0001009",
        "''": None,
        "731580693639061174": "731580693639061174",
        "1009::double": "1009",
        "0.1::float": "0.1",
        "0.1::double + 0.2::double": "0.30000000000000004",
        "'nan'::double": "nan",
        "12345678901234567890.10::decimal(38, 2)": "12345678901234567890.10",
        "0.5::decimal(2, 2)": "0.50",
        "true": "true",
        "date '2026-07-08'": "2026-07-08",
        "timestamp '2026-07-08 09:30:01.5'": "2026-07-08 09:30:01.5",
        "timestamptz '2026-07-08 01:00:00+02'": "2026-07-07 23:00:00Z",
        "['a', 'b']": "a;b",
    }
    path = tmp_path / "export.parquet"
    select_list = ", ".join(f'{cell} as "Cell {n}"' for n, cell in enumerate(cells))
    with duckdb.connect() as connection:
        connection.execute(f"copy (select {select_list}) to '{path}'")
        connection.execute("set timezone = 'Asia/Tokyo'")
        table = open_table(path, tmp_path)
        assert connection.execute(table.sql).fetchall() == [tuple(cells.values())]
    assert table.columns[0] == "cell_0"


def test_corrupt_parquet_raises(tmp_path):
    path = tmp_path / "export.parquet"
    duckdb.execute(f"copy (select 'k' || range as ab, 1 as ac from range(999)) to '{path}'")
    content = path.read_bytes()
    for corrupt_content, message in (
        (content[:-20], "truncated or corrupt"),
        (content[:4] + b"\xff" * 40 + content[44:], "truncated or corrupt"),
        (content.replace(b"\x02ac", b"\x02AB"), "have the same header"),
    ):
        path.write_bytes(corrupt_content)
        with pytest.raises(InputError, match=message):
            read_rows(path, expected_headers=["ab"])
