"""All supported file variants return the same result, and a malformed file never passes."""

import csv
import io

import duckdb
import openpyxl
import pytest

from harness import run_command
from readback.scenario import ReadbackResult, Scenario

HEADER = ["column1", "column2", "column3"]
ROWS = [["0001009", "Zoë, Ltd", "1.10"], ["NA", "none", "€5"], ["7", "a;b", "x"]]
VALID_SCENARIO = Scenario(
    tables={
        "expected": [dict(zip(HEADER, row, strict=True)) for row in ROWS],
        "destination": [dict(zip(HEADER, row, strict=True)) for row in ROWS],
        "baseline": [{"column1": "7", "column2": "a;b", "column3": "x", "owner": "sales"}],
        "expected_absent": [{"column1": "gone"}],
    },
    options={"key": "column1"},
    fields={"column2": {}, "column3": {}},
    flow={"membership_contract": "current", "removal_policy": "delete"},
)
for record in VALID_SCENARIO.tables["destination"]:
    record["owner"] = "sales"
DESTINATION_ROWS = [
    [*HEADER, "owner"],
    *([*row, "sales"] for row in [*ROWS[:2], ["7", "a;b", "y"]]),
]


def format_csv(rows=DESTINATION_ROWS, **dialect):
    file = io.StringIO()
    csv.writer(file, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return file.getvalue()


def write_workbook(path):
    workbook = openpyxl.Workbook()
    for row in [["Accounts"], [], *DESTINATION_ROWS]:
        workbook.active.append(row)
    workbook.save(path)


def write_parquet(path):
    columns = ", ".join(DESTINATION_ROWS[0])
    rows = ", ".join(str(tuple(row)) for row in DESTINATION_ROWS[1:])
    duckdb.sql(f"copy (from (values {rows}) t({columns})) to '{path}' (format parquet)")


FILE_VARIANTS = {
    "clean": format_csv().encode(),
    "byte order mark": format_csv().encode("utf-8-sig"),
    "UTF-16 with tabs": format_csv(delimiter="\t").encode("utf-16"),
    "Windows-1252 with semicolons": format_csv(delimiter=";").encode("cp1252"),
    "CRLF": format_csv(lineterminator="\r\n").encode(),
    "a sep line": ("sep=;\n" + format_csv(delimiter=";")).encode(),
    "title rows": ("Accounts\nAs of March,,,\n\n" + format_csv()).encode(),
    "empty rows": format_csv().replace("\n", "\n\n,,,\n").encode(),
    "a report's footer": (format_csv() + '\n\n"Accounts"\n"Confidential Information"\n').encode(),
    "headers in another case": format_csv(
        [[f" {n.upper()} " for n in DESTINATION_ROWS[0]], *DESTINATION_ROWS[1:]]
    ).encode(),
    "XLSX": write_workbook,
    "Parquet": write_parquet,
}
MALFORMED_FILES = {
    "no bytes": (b"", "empty"),
    "an unclosed quote": (format_csv().encode() + b'8,"zqx,x,y\n', "row 5"),
    "too many cells": (format_csv().encode() + b"8,zqx,x,y,z\n", "row 5"),
    "truncated row": (format_csv().encode() + b"8,zqx", "row 5"),
    "duplicate column name": (format_csv().replace("owner", "Column2").encode(), "columns 2 and 4"),
    "too many columns": (format_csv([[*HEADER, *range(2000)]]).encode(), "2,000"),
    "too long a row": (
        format_csv([*DESTINATION_ROWS, ["8", "zqx" * 2**20, "", ""]]).encode(),
        "2 MB",
    ),
}


def run_with_file(directory, name, content):
    arguments, path = VALID_SCENARIO.write(directory), directory / f"{name}.csv"
    if callable(content):
        content(path)
    else:
        path.write_bytes(content)
    return run_command(*arguments, "--json")


def get_rule_statuses(run):
    return {check["rule_id"]: check["status"] for check in run.json["checks"]}


@pytest.mark.parametrize(
    "variant",
    [
        *FILE_VARIANTS,
        pytest.param("extra columns", marks=pytest.mark.slow),
    ],
)
def test_file_variant_returns_same_result_as_plain_csv(tmp_path, variant):
    content = (
        FILE_VARIANTS.get(variant)
        or format_csv([["note", *row[::-1]] for row in DESTINATION_ROWS]).encode()
    )
    result = ReadbackResult.from_command(run_with_file(tmp_path, "destination", content))
    assert [(f["subject"], f["expected"], f["actual"]) for f in result.findings] == [
        ("7", "x", "y")
    ]
    assert (result.counts["destination_rows"], result.counts["expected_equal"]) == (3, 2)


@pytest.mark.parametrize("name", ["dataloader_bom_utf8.csv", "dataloader_bom_utf16le.csv"])
def test_data_loader_encodings_are_decoded(shared_data, tmp_path, name):
    arguments = VALID_SCENARIO.write(tmp_path)
    arguments[1] = shared_data / "exports" / name
    rows = [["row1-1", "row1-2", "row1-3", ""], ["row2-1", "row2-2", "other", ""]]
    (tmp_path / "destination.csv").write_text(format_csv([DESTINATION_ROWS[0], *rows]))
    result = ReadbackResult.from_command(run_command(*arguments, "--json"))
    assert [(f["subject"], f["expected"]) for f in result.findings] == [("row2-1", "row2-3")]


@pytest.mark.parametrize("fault", MALFORMED_FILES)
def test_malformed_file_exits_2_with_error_location(tmp_path, fault):
    content, message_fragment = MALFORMED_FILES[fault]
    run = run_with_file(tmp_path, "destination", content)
    assert (run.code, run.stdout) == (2, "")
    assert "destination.csv" in run.stderr
    assert message_fragment in run.stderr
    assert "zqx" not in run.stderr


def test_valid_files_pass_every_rule_that_needs_no_export_time(tmp_path):
    expected = {f"R{number}": "PASS" for number in range(1, 11)} | {"R11": "NOT CHECKED"}
    assert get_rule_statuses(VALID_SCENARIO.run(tmp_path)) == expected


@pytest.mark.parametrize("name", [*VALID_SCENARIO.tables, "field_map", "flow_inventory"])
@pytest.mark.parametrize("content", [b"", b"%PDF-1.7\n"], ids=["empty", "corrupt"])
def test_unreadable_input_exits_2(tmp_path, name, content):
    run = run_with_file(tmp_path, name, content)
    assert (run.code, run.stdout) == (2, "")
    assert f"{name}.csv" in run.stderr


@pytest.mark.parametrize(
    ("empty_inputs", "passing_rules"),
    [
        ("destination", "R1"),
        ("expected", "R6 R7 R8"),
        ("baseline", "R1 R2 R3 R4 R5 R6 R8 R9 R10"),
        ("expected_absent", "R1 R2 R3 R4 R5 R7 R8 R9 R10"),
        ("expected destination", ""),
    ],
)
def test_rule_with_empty_input_does_not_pass(tmp_path, empty_inputs, passing_rules):
    arguments = VALID_SCENARIO.write(tmp_path)
    for name in empty_inputs.split():
        (tmp_path / f"{name}.csv").write_text(format_csv([VALID_SCENARIO.get_header(name)]))
    status_by_rule = get_rule_statuses(run_command(*arguments, "--json"))
    assert [
        rule for rule, status in status_by_rule.items() if status == "PASS"
    ] == passing_rules.split()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["field_map", "flow_inventory"])
def test_empty_contract_exits_2(tmp_path, name):
    VALID_SCENARIO.write(tmp_path)
    header = (tmp_path / f"{name}.csv").read_bytes().splitlines(keepends=True)[0]
    run = run_with_file(tmp_path, name, header)
    assert (run.code, run.stdout) == (2, "")
    assert "no rows" in run.stderr or "no flow" in run.stderr
