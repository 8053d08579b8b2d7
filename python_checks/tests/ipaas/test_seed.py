"""--write-seed, and detection of a stale seed by --check-seed."""

import csv
import json
import shutil

import pytest

from harness import ROOT, run_command
from ipaas.builders import (
    FORMAT_1_SEED,
    RETRIED_CREATE,
    RETRIED_MAKE_CREATE,
    build_n8n_workflow,
    run_ipaas,
    write_export,
)

VALID_WORKFLOW = build_n8n_workflow([{"is": "set"}])


@pytest.fixture(autouse=True)
def seeded_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_export(tmp_path / "flows" / "a.json", RETRIED_CREATE)
    write_export(tmp_path / "flows" / "b.json", RETRIED_MAKE_CREATE)
    for flow_id in "ab":
        assert (
            run_ipaas(
                f"flows/{flow_id}.json", "--flow", flow_id, "--write-seed", "seed.csv"
            ).exit_code
            == 1
        )


def read_seed_rows(tmp_path):
    return list(csv.DictReader((tmp_path / "seed.csv").read_text().splitlines()))


def list_failing_flows(tmp_path):
    return [row["flow_id"] for row in read_seed_rows(tmp_path) if row["severity"] == "FAIL"]


def test_writing_one_flow_preserves_other_flows(tmp_path):
    assert list_failing_flows(tmp_path) == ["a", "b"]
    write_export(tmp_path / "flows" / "a.json", VALID_WORKFLOW)
    run_ipaas("flows/a.json", "--flow", "A", "--write-seed", "seed.csv")
    assert list_failing_flows(tmp_path) == ["b"]
    assert sum(row["row_type"] != "finding" for row in read_seed_rows(tmp_path)) == 2 * 14


@pytest.mark.parametrize("name", ["{}@v2.json", "{}@example.com.json", "{}@example.com/a.json"])
def test_redacted_paths_remain_distinct(name, tmp_path):
    for flow_id in "cd":
        write_export(tmp_path / "at" / name.format(flow_id), RETRIED_CREATE | {"name": flow_id})
        run_ipaas(f"at/{name.format(flow_id)}", "--flow", flow_id, "--write-seed", "seed.csv")
    assert list_failing_flows(tmp_path) == ["a", "b", "c", "d"]
    findings = json.loads(run_ipaas("at", "--json").stdout)["findings"]
    assert len({finding["finding_id"] for finding in findings}) == len(findings) >= 2
    assert ("at/c@v2.json" in {row["file"] for row in read_seed_rows(tmp_path)}) == ("v2" in name)
    assert "example.com" not in (tmp_path / "seed.csv").read_text()
    assert run_ipaas("at", "--check-seed", "seed.csv").exit_code == 0
    (tmp_path / "at" / name.format("c")).unlink()
    assert "was removed" in run_ipaas("at", "--check-seed", "seed.csv").stderr


def test_process_exits_normally_after_reading_existing_seed(tmp_path):
    export = write_export(tmp_path / "a.json", RETRIED_CREATE)
    run_ipaas(export, "--write-seed", tmp_path / "seed.csv")
    assert run_command("ipaas", export, "--write-seed", tmp_path / "seed.csv").code == 1


def test_format_1_seed_keeps_its_rows_when_another_flow_is_written(tmp_path):
    shutil.copy(FORMAT_1_SEED, tmp_path / "seed.csv")
    original_rows = read_seed_rows(tmp_path)
    assert run_ipaas("flows/a.json", "--flow", "a", "--write-seed", "seed.csv").exit_code == 1
    retained_rows = [row for row in read_seed_rows(tmp_path) if row["flow_id"] != "a"]
    assert retained_rows == [row | {"skipped": ""} for row in original_rows]


def test_renamed_export_replaces_rows_of_previous_path(tmp_path):
    (tmp_path / "flows" / "a.json").rename(tmp_path / "flows" / "c.json")
    assert "flows/a.json was removed" in run_ipaas("flows", "--check-seed", "seed.csv").stderr
    result = run_ipaas("flows/c.json", "--flow", "a", "--write-seed", "seed.csv")
    assert "removed the results of flows/a.json" in result.stderr
    assert list_failing_flows(tmp_path) == ["a", "b"]
    assert run_ipaas("flows", "--check-seed", "seed.csv").exit_code == 0


def test_check_seed_detects_content_changes_and_ignores_indentation(tmp_path):
    (tmp_path / "flows" / "a.json").write_text(json.dumps(RETRIED_CREATE))
    assert run_ipaas("flows", "--check-seed", "seed.csv").exit_code == 0
    write_export(tmp_path / "flows" / "b.json", VALID_WORKFLOW)
    write_export(tmp_path / "flows" / "new.json", VALID_WORKFLOW)
    result = run_ipaas("flows", "--check-seed", "seed.csv")
    assert result.exit_code == 2
    assert [line.split()[0] for line in result.stderr.splitlines()[1:]] == [
        "flows/b.json",
        "flows/new.json",
    ]


def test_unreadable_export_replaces_previous_results(tmp_path):
    (tmp_path / "flows" / "a.json").write_text("{")
    assert run_ipaas("flows/a.json", "--flow", "a", "--write-seed", "seed.csv").exit_code == 2
    flow_rows = [row for row in read_seed_rows(tmp_path) if row["flow_id"] == "a"]
    assert [(row["row_type"], row["examined"]) for row in flow_rows] == [("check", "0")] * 14
    assert all("cannot be read" in row["reason"] for row in flow_rows)
    assert list_failing_flows(tmp_path) == ["b"]


@pytest.mark.parametrize("content", ["flow_id,tier\nbilling,1\n", "flow_id,tier\n", '{"a": 1}'])
def test_non_seed_file_is_not_overwritten(content, tmp_path):
    (tmp_path / "other.csv").write_text(content)
    assert run_ipaas("flows", "--write-seed", "other.csv").exit_code == 2
    assert (tmp_path / "other.csv").read_text() == content


def test_example_seed_matches_its_exports(monkeypatch):
    monkeypatch.chdir(ROOT)
    result = run_ipaas("examples/company/automations", "--check-seed", "seeds/ipaas_results.csv")
    assert result.exit_code == 0, result.stderr
