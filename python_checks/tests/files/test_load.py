import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from sync_contracts.cli import main
from sync_contracts.files import scan
from sync_contracts.project import warehouse

EXPORT_TEXT = 'Companies\n\nRecord ID;Plan 100%;Note\n0001009;"";"a\n\\.\n""b"""\n1.10;NA;é\n'
EXPECTED_ROWS = [
    {"record_id": "0001009", "plan_100%": None, "note": 'a\n\\.\n"b"'},
    {"record_id": "1.10", "plan_100%": "NA", "note": "é"},
]


def run_load(project, text, name, *options):
    path = project.directory / "export.csv"
    path.write_text(text, encoding="cp1252")
    arguments = ["load", str(path), "--as", name, *options, *project.arguments()]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture(scope="module")
def project(create_project, engine):
    if engine == "spark":
        pytest.skip("load writes to DuckDB and Postgres")
    return create_project(engine)


def test_export_is_loaded_as_text(project):
    result = run_load(project, EXPORT_TEXT, "Companies")
    assert (result.exit_code, result.stdout[:14]) == (0, "Loaded 2 rows "), result.output
    assert "skipped row 1 (title)" in result.stderr
    assert project.query("select * from companies") == EXPECTED_ROWS


@pytest.mark.parametrize("min_direct_scan_bytes", [0, scan.MIN_DIRECT_SCAN_BYTES])
def test_invalid_file_leaves_the_table_unchanged(project, monkeypatch, min_direct_scan_bytes):
    monkeypatch.setattr(scan, "MIN_DIRECT_SCAN_BYTES", min_direct_scan_bytes)
    run_load(project, EXPORT_TEXT, "kept")
    result = run_load(project, "a,b\n1,2\n3,pat@example.com,5\n", "kept")
    assert result.exit_code == 2
    assert "row 3 has too many cells" in result.stderr
    assert "pat@" not in result.output
    assert project.query("select * from kept") == EXPECTED_ROWS


def test_reload_replaces_rows_and_columns_and_preserves_views(project):
    long_name = "x" * 70
    run_load(project, f"a,b,{long_name}\n1,2,3\n", "again")
    project.query(f"create view over_again as select a, {long_name} as x from again")
    assert run_load(project, f"c,a,{long_name}\n4,5,6\n", "again").exit_code == 0
    assert project.query("select * from over_again") == [{"a": "5", "x": "6"}]
    assert {name[:1] for name in project.query("select * from again")[0]} == {"a", "c", "x"}


def test_replacing_a_typed_table_requires_force(project):
    project.query("create table ledger as select 1 as a")
    assert "--force" in run_load(project, "a\nx\n", "ledger").stderr
    assert project.query("select * from ledger") == [{"a": 1}]
    run_load(project, "a\nx\n", "ledger", "--force")
    assert project.query("select * from ledger") == [{"a": "x"}]


def test_table_name_is_quoted_and_validated(project):
    assert run_load(project, "a\n1\n", "landing.order").exit_code == 0
    assert project.query('select * from landing."order"') == [{"a": "1"}]
    assert run_load(project, "a\n1\n", "a; drop table b").exit_code == 2


def get_single_error_line(result):
    assert result.exit_code == 2
    (line,) = result.output.splitlines()
    return line


def test_locked_duckdb_file_gives_a_one_line_error(create_project, monkeypatch):
    monkeypatch.setattr(warehouse, "_LOCK_TIMEOUT_SECONDS", 0)
    project = create_project()
    script = (
        "import duckdb, sys; connection = duckdb.connect(sys.argv[1]); print(flush=True); input()"
    )
    command = [sys.executable, "-c", script, project.warehouse.path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as lock_process:
        lock_process.stdout.readline()
        result = run_load(project, "a\n1\n", "companies")
        lock_process.communicate(b"\n")
    assert "another program has this DuckDB file open" in get_single_error_line(result)


def test_unreachable_warehouse_and_unknown_target_give_one_line_errors(create_project):
    project = create_project()
    with socket.socket() as unlistening_socket:
        unlistening_socket.bind(("127.0.0.1", 0))
        host, port = unlistening_socket.getsockname()
        server = {"type": "postgres", "host": host, "port": port, "retries": 0}
        server |= {"user": "u", "password": "s3cret", "dbname": "d", "schema": "s"}
        project.write("profiles.yml", {"host": {"target": "down", "outputs": {"down": server}}})
        line = get_single_error_line(run_load(project, "a\n1\n", "companies"))
    assert "Cannot reach the postgres warehouse" in line
    assert "s3cret" not in line
    assert "named 'prod'" in get_single_error_line(
        run_load(project, EXPORT_TEXT, "companies", "--target", "prod")
    )


def test_missing_dbt_project_gives_a_one_line_error(tmp_path):
    result = CliRunner().invoke(
        main, ["load", __file__, "--as", "t", "--project-dir", str(tmp_path)]
    )
    assert "no dbt_project.yml" in get_single_error_line(result)


def test_repeated_header_is_loaded_and_fails_only_models_that_use_it(create_project):
    project = create_project()
    assert run_load(project, "a,Note,note\n1,x,y\n", "repeated").exit_code == 0
    assert project.query("select * from repeated")[0] == {
        "a": "1",
        "note__repeat_1": "x",
        "note__repeat_2": "y",
    }
    relation = "api.Relation.create(target.database, target.schema, 'repeated')"
    calls = {
        "read_a": f"read_relation({relation}, ['a'])",
        "read_note": f"read_relation({relation}, ['note'])",
        "find_note": f"find_column(sync_contracts.describe_table({relation}), 'Note')",
    }
    for name, call in calls.items():
        project.write_model(name, f"{{{{ sync_contracts.{call} if execute }}}}")
    result = project.run_dbt("run", "--select", *calls)
    assert [result.statuses[name] for name in calls] == ["success", "error", "error"]
    assert result.output.count("had the header note more than once") >= 2
