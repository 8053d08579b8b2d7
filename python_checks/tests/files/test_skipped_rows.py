"""Totals rows, skipped rows that contain a key, and repeated headers."""

import duckdb
import openpyxl
import pytest
from click.testing import CliRunner

from sync_contracts.cli import main
from sync_contracts.common.errors import InputError
from sync_contracts.files import open_table, scan

RECORDS = "name;key;mrr;seats\nAcme;c1;1000,25;5\nBeta;c2;234,25;\nGamma;c3;;10\n"
FIELD_MAP_HEADER = (
    "flow_id,destination_system,destination_object,destination_field,source_field,owner,writer,"
    "direction,conflict_rule,blank_policy,type,allowed_values,unit_or_currency,decision_driving,"
    "pii,other_writers,notes,export_header"
)


@pytest.fixture(params=["small", "large", "xlsx", "parquet"])
def count_records(request, tmp_path, monkeypatch):
    def count_records(text, key_names=("key",)):
        path = tmp_path / "export"
        path.write_text(text)
        if request.param == "large":
            monkeypatch.setattr(scan, "MIN_DIRECT_SCAN_BYTES", 0)
        elif request.param == "xlsx":
            workbook = openpyxl.Workbook()
            for line in text.splitlines():
                workbook.active.append(
                    [int(cell) if cell.isdigit() else cell for cell in line.split(";")]
                )
            workbook.save(path)
        elif request.param == "parquet":
            duckdb.read_csv(path, all_varchar=True, sep=";").to_parquet(f"{path}.parquet")
            path = path.with_suffix(".parquet")
        table = open_table(path, tmp_path, key_names=key_names)
        return len(duckdb.sql(table.sql).fetchall())

    return count_records


@pytest.mark.parametrize(
    "row",
    [
        ";Total;1234,5;15",
        ";GRAND  TOTAL:;$1,234.50;",
        "3 firms;Gesamtergebnis;1.234,50 €;15",
        ";total général;EUR 1 235;15",
        "Grand Totals (3 records);;1234.5;15",
    ],
)
def test_totals_row_is_skipped_and_reported(count_records, capsys, row):
    assert count_records(f"{RECORDS}{row}\n") == 3
    assert capsys.readouterr().err.endswith(": skipped row 5 (totals).\n")


@pytest.mark.parametrize("row", [";Total;1234,6;15", "Total SA;Total;7;7", ";Sum;;"])
def test_totals_label_without_the_sums_raises(count_records, row):
    with pytest.raises(InputError, match="row 5 has the label of a totals row"):
        count_records(f"{RECORDS}{row}\n")


@pytest.mark.parametrize(
    "rows",
    [
        "Total;c4;1234,5;15",
        "Total;;7;7",
        ";Total Energies;1234,5;15",
        ";Total;1234,5;15\nDelta;c4;1;1",
    ],
)
def test_record_similar_to_a_totals_row_is_not_skipped(count_records, capsys, rows):
    assert count_records(f"{RECORDS}{rows}\n") == 3 + len(rows.splitlines())
    assert capsys.readouterr().err == ""


def test_totals_row_with_an_unknown_key_column(count_records):
    assert count_records(RECORDS + "Total;;1234,5;15\n", ()) == 3
    assert count_records(RECORDS + "Total;c4;7;7\n", ()) == 4
    assert count_records(RECORDS + ";Total;1234,5;15\n", None) == 4
    with pytest.raises(InputError, match="row 5 has the label"):
        count_records(RECORDS + "Total;;7;7\n", ())


@pytest.fixture
def run_readback(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SYNC_CONTRACTS_HASH_KEY", "test")

    def run_readback(expected, destination, *options, **other_files):
        for name, text in dict(expected=expected, destination=destination, **other_files).items():
            (tmp_path / f"{name}.csv").write_text(text)
        arguments = ["readback", "expected.csv", "destination.csv", "--key=key", *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run_readback


MINIMAL_CSV = "key,name\nc1,Acme\n"
CSV_WITH_FOOTER = MINIMAL_CSV + "\nC900\nAdded by hand on Monday\n"


@pytest.mark.parametrize(
    ("expected", "destination", "options", "location"),
    [
        (CSV_WITH_FOOTER, "id,property_key,name\n9,c900,X\n", [], "expected.csv: row 4"),
        (CSV_WITH_FOOTER, 'id,properties\n9,"{""key"":""c900""}"\n', [], "expected.csv: row 4"),
        (MINIMAL_CSV + "c900,X\n", CSV_WITH_FOOTER, [], "destination.csv: row 4"),
        ("c900,X\n\n" + MINIMAL_CSV, MINIMAL_CSV + "c900,X\n", [], "expected.csv: row 1"),
        (CSV_WITH_FOOTER, MINIMAL_CSV, ["--baseline=other.csv"], "expected.csv: row 4"),
        (MINIMAL_CSV, CSV_WITH_FOOTER, ["--expected-absent=other.csv"], "destination.csv: row 4"),
    ],
)
def test_skipped_row_that_equals_a_key_exits_2(
    run_readback, expected, destination, options, location
):
    result = run_readback(expected, destination, *options, other="key,name\nc900,X\n")
    assert result.exit_code == 2
    assert f"{location} was read as" in result.stderr
    assert "c900" not in result.output.lower()


def test_skipped_row_that_equals_a_non_key_cell_is_only_reported(run_readback):
    result = run_readback(CSV_WITH_FOOTER, "key,name,parent\nc1,Acme,c900\n")
    assert (result.exit_code, result.stderr) == (0, "expected.csv: skipped rows 4, 5 (footer).\n")


def test_key_column_is_found_by_its_export_header(run_readback):
    field_map = (
        f"{FIELD_MAP_HEADER}\nf,hubspot,companies,key,key,app,this_flow,one_way,none,preserve,"
        "string,,,no,no,,,Account number\n"
    )
    destination = "name,Account number\nX,c900\n"
    result = run_readback(CSV_WITH_FOOTER, destination, "--map=map.csv", "--flow=f", map=field_map)
    assert "expected.csv: row 4 was read as a footer row" in result.stderr


def test_repeated_header_is_an_error_only_if_used(run_readback):
    destination = "key,name,Owner,owner\nc1,Acme,a,b\n"
    assert run_readback(MINIMAL_CSV, destination).exit_code == 0
    result = run_readback("key,owner\nc1,a\n", destination)
    assert result.exit_code == 2
    assert "destination.csv: columns 3 and 4 have the same header" in result.stderr


@pytest.mark.parametrize(("header", "exit_code"), [("comment", 0), ("pii", 2)])
def test_repeated_contract_header_is_an_error_only_for_a_contract_column(
    run_readback, header, exit_code
):
    field_map = (
        f"{FIELD_MAP_HEADER},comment,{header}\nf,hubspot,companies,name,name,app,this_flow,"
        "one_way,none,preserve,string,,,no,no,,,,a,yes\n"
    )
    result = run_readback(MINIMAL_CSV, MINIMAL_CSV, "--map=map.csv", "--flow=f", map=field_map)
    assert (result.exit_code, "same header" in result.stderr) == (exit_code, bool(exit_code))


def test_tidy_keeps_repeated_columns_unless_they_identify_a_contract(tmp_path):
    path = tmp_path / "seed.csv"
    path.write_text("flow_id,Note,note\nf,a,b\n")
    assert CliRunner().invoke(main, ["tidy", str(path)]).exit_code == 0
    assert path.read_text() == "flow_id,note__repeat_1,note__repeat_2\nf,a,b\n"
    path.write_text("flow_id,Flow ID\nf,g\n")
    assert CliRunner().invoke(main, ["tidy", str(path)]).exit_code == 2
