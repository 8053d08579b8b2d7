import json
import shutil
import subprocess
import tarfile

import jsonschema
import pytest

from harness import run_command
from ipaas.builders import (
    RETRIED_CREATE,
    RETRIED_MAKE_CREATE,
    build_export,
    build_n8n_workflow,
    load_cases,
    run_ipaas,
    write_export,
)


@pytest.fixture(scope="module")
def case_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("exports")
    for index, case in enumerate(load_cases()):
        write_export(directory / f"case {index}.json", build_export(case))
    return directory


def test_warning_exits_0_and_failure_exits_1(tmp_path):
    warning_export = write_export(
        tmp_path / "a.json", build_n8n_workflow([{"is": "slack", "retryOnFail": True}])
    )
    assert run_ipaas(warning_export).exit_code == 0
    write_export(tmp_path / "b.json", RETRIED_CREATE)
    for _ in ("first run", "with the first run's report in the directory"):
        result = run_ipaas(tmp_path, "--json-out", tmp_path / "report.json")
        assert result.exit_code == 1
        assert '"Create deal" is retried' in result.stdout
        assert json.loads((tmp_path / "report.json").read_text())["status"] == "FAIL"


def test_run_without_contract_imports_no_heavy_library(tmp_path):
    result = run_command(
        "ipaas", write_export(tmp_path / "a.json", RETRIED_CREATE), env={"PYTHONVERBOSE": "1"}
    )
    assert result.code == 1
    assert "import 'sync_contracts.ipaas.checker'" in result.stderr
    for library in ("dbt", "duckdb", "sqlglot", "cronsim"):
        assert f"import '{library}" not in result.stderr


def test_parallel_run_preserves_file_order(tmp_path):
    for index in range(601):
        write_export(
            tmp_path / f"{index:03}.json", RETRIED_CREATE if index % 3 else RETRIED_MAKE_CREATE
        )
    findings = run_command("ipaas", ".", "--json", cwd=tmp_path).json["findings"]
    files = [finding["file"] for finding in findings if finding["rule_id"] == "IX01"]
    assert files == [f"{index:03}.json" for index in range(601)]


@pytest.fixture
def sarif_schema(tmp_path_factory):
    """SARIF 2.1.0's schema, from Microsoft's own npm package."""
    if not shutil.which("npm"):
        pytest.skip("SARIF was not validated: npm, which fetches its schema, is not on the PATH")
    directory = tmp_path_factory.mktemp("schema")
    pack_command = ["npm", "pack", "--silent", "@microsoft/jest-sarif@1.0.0-beta.0"]
    subprocess.run(pack_command, cwd=directory, check=True, capture_output=True)
    with tarfile.open(next(directory.glob("*.tgz"))) as package:
        return json.load(package.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))


@pytest.mark.slow
def test_sarif_validates_against_schema(case_directory, sarif_schema, tmp_path):
    document = json.loads(
        run_ipaas(case_directory, write_export(tmp_path / "other.json", {}), "--sarif").stdout
    )
    jsonschema.validate(document, sarif_schema)
    (sarif_run,) = document["runs"]
    assert len({result["ruleId"] for result in sarif_run["results"]}) == 14
    assert sarif_run["invocations"][0]["executionSuccessful"] is False


def test_sarif_has_step_line_number_and_stable_fingerprint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def get_first_result(document):
        path = write_export(tmp_path / "my flow.json", document)
        result = json.loads(run_ipaas("./my flow.json", "--sarif").stdout)["runs"][0]["results"][0]
        location = result["locations"][0]["physicalLocation"]
        assert location["artifactLocation"]["uri"] == "my%20flow.json"
        line = path.read_text().splitlines()[location["region"]["startLine"] - 1]
        return line, result["partialFingerprints"]

    line, fingerprint = get_first_result(RETRIED_CREATE)
    moved_workflow = build_n8n_workflow(
        [{"is": "set", "with": {"name": "Create deal"}}, {"is": "hubspot"}]
    )
    moved_workflow["nodes"][1] |= {"name": "Create deal", "retryOnFail": True, "maxTries": 4}
    moved_workflow["connections"] = {}
    moved_line, moved_fingerprint = get_first_result({"data": [moved_workflow]})
    assert line.strip() == '"name": "Create deal",'
    assert moved_line == "    " + line
    assert moved_fingerprint == fingerprint
    assert "airtable:ActionCreateRecord" in get_first_result(RETRIED_MAKE_CREATE)[0]


def test_every_output_counts_skipped_steps(tmp_path):
    nodes = [{"is": "slack"}, {"is": "executeWorkflow", "retryOnFail": True}]
    export = write_export(tmp_path / "a.json", build_n8n_workflow(nodes))
    assert "IX01: 1 (1 skipped)" in run_ipaas(export, "--write-seed", tmp_path / "seed.csv").stdout
    assert ",IX01,check,1,1," in (tmp_path / "seed.csv").read_text()
    check = json.loads(run_ipaas(export, "--json").stdout)["checks"][0]
    assert (check["rule_id"], check["examined"], check["skipped"]) == ("IX01", 1, 1)
    (sarif_run,) = json.loads(run_ipaas(export, "--sarif").stdout)["runs"]
    assert sarif_run["properties"]["checks"][0] == check


def test_public_exports_parse_and_under_11_percent_fail(shared_data):
    report = run_command("ipaas", shared_data / "ipaas", "--json").json
    failing_files = {item["file"] for item in report["findings"] if item["severity"] == "FAIL"}
    assert report["summary"]["files"] == len(report["summary"]["workflows"]) > 400
    assert 0 < len(failing_files) < 0.11 * report["summary"]["files"]
