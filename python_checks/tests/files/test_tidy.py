from click.testing import CliRunner

from sync_contracts.cli import main

ORIGINAL_BYTES = "Our flows\r\n\r\nFlow ID;Tier\r\n;\r\n007;=é, 1\r\n".encode("cp1252")
EXPECTED_BYTES = 'flow_id,tier\n007,"=é, 1"\n'.encode()


def run_tidy(path):
    result = CliRunner().invoke(main, ["tidy", str(path)], catch_exceptions=False)
    return result, {entry.name: entry.read_bytes() for entry in path.parent.iterdir()}


def test_tidy_is_idempotent_and_creates_one_backup(tmp_path):
    path = tmp_path / "flows.csv"
    path.write_bytes(ORIGINAL_BYTES)
    assert (
        run_tidy(path)[1]
        == run_tidy(path)[1]
        == {"flows.csv": EXPECTED_BYTES, "flows.csv.bak": ORIGINAL_BYTES}
    )


def test_tsv_is_converted_without_overwriting_a_backup(tmp_path):
    original_files = {
        "flows.tsv": ORIGINAL_BYTES.replace(b";", b"\t"),
        "flows.csv": b"2",
        "flows.csv.bak": b"1",
    }
    for name, content in original_files.items():
        (tmp_path / name).write_bytes(content)
    assert run_tidy(tmp_path / "flows.tsv")[1] == original_files | {
        "flows.csv": EXPECTED_BYTES,
        "flows.csv.2.bak": b"2",
    }


def test_invalid_file_is_not_modified(tmp_path):
    path = tmp_path / "flows.csv"
    path.write_bytes(ORIGINAL_BYTES + b'x;"y')
    result, files = run_tidy(path)
    assert (result.exit_code, files) == (2, {"flows.csv": ORIGINAL_BYTES + b'x;"y'})
    assert "row 6 has an unclosed quote" in result.stderr
