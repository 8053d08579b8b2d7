"""Parsing of each supported export format, and errors for invalid files."""

import json

import pytest

from ipaas.builders import (
    RETRIED_CREATE,
    RETRIED_MAKE_CREATE,
    build_n8n_workflow,
    check_document,
    list_findings,
    run_ipaas,
    write_export,
)
from sync_contracts.ipaas.exports import MAX_BYTES

VALID_WORKFLOW = build_n8n_workflow([{"is": "hubspot", "v": 2, "name": "Upsert"}])
VALID_BLUEPRINT = RETRIED_MAKE_CREATE | {
    "flow": [{"id": 1, "module": "airtable:ActionCreateRecord"}]
}


def extract_graph(workflow):
    return {"nodes": workflow["nodes"], "connections": workflow["connections"]}


def convert_to_modules(blueprint):
    return {"modules": blueprint["flow"], "config": blueprint["metadata"]["scenario"]}


def convert_to_flat_modules(blueprint):
    (module,) = blueprint["flow"]
    handlers = [
        {"id": 2, "module": item["module"], "config": {"mapper": item["mapper"]}}
        | {"parent": {"moduleId": 1, "kind": "errorHandler"}}
        for item in module.get("onerror", [])
    ]
    trigger_module = {"id": 9, "module": "gateway:CustomWebHook", "root": "main"}
    return {
        "modules": [trigger_module, {"id": 1, "module": module["module"], "follows": 9}, *handlers]
    }


N8N_FORMATS = {
    "download": lambda workflow: workflow,
    "mcp": lambda workflow: {"workflow": workflow, "triggerInfo": "none"},
    "data": lambda workflow: {"data": workflow},
    "cli": lambda workflow: [VALID_WORKFLOW, workflow],
    "api": lambda workflow: {"data": [workflow, VALID_WORKFLOW], "nextCursor": None},
    "active version": lambda workflow: (
        (VALID_WORKFLOW if workflow is RETRIED_CREATE else RETRIED_CREATE)
        | {"activeVersion": {"sameAsDraft": False, **extract_graph(workflow)}}
    ),
    "draft is active": lambda workflow: workflow | {"activeVersion": {"sameAsDraft": True}},
    "api version": lambda workflow: (
        VALID_WORKFLOW
        | {"versionId": "b", "activeVersion": {"versionId": "a", **extract_graph(workflow)}}
    ),
}
MAKE_FORMATS = {
    "blueprint": lambda workflow: workflow,
    "wrapped": lambda workflow: {"blueprint": workflow},
    "as text": lambda workflow: {"blueprint": json.dumps(workflow)},
    "response": lambda workflow: {"code": "OK", "response": {"blueprint": workflow}},
    "modules": convert_to_modules,
    "flat modules": convert_to_flat_modules,
}


@pytest.mark.parametrize("wrap_export", N8N_FORMATS.values(), ids=N8N_FORMATS)
def test_n8n_wrapper_format_is_parsed(wrap_export, tmp_path):
    assert list_findings(check_document(tmp_path, wrap_export(RETRIED_CREATE)), "IX01") == [
        "FAIL Create deal"
    ]
    assert check_document(tmp_path, wrap_export(VALID_WORKFLOW)).build_checks()[0].status == "PASS"


@pytest.mark.parametrize("wrap_export", MAKE_FORMATS.values(), ids=MAKE_FORMATS)
def test_make_wrapper_format_is_parsed(wrap_export, tmp_path):
    result = check_document(tmp_path, wrap_export(RETRIED_MAKE_CREATE))
    assert list_findings(result, "IX01") == ["FAIL airtable:ActionCreateRecord #1"]
    assert check_document(tmp_path, wrap_export(VALID_BLUEPRINT)).build_checks()[0].status == "PASS"


def test_scenario_settings_are_read_from_config_key(tmp_path):
    document = convert_to_modules(RETRIED_MAKE_CREATE) | {"config": {"dlq": True, "dataloss": True}}
    assert list_findings(check_document(tmp_path, document), "IX04") == ["FAIL unnamed"]


def test_report_prints_workflow_settings_and_notes(tmp_path):
    document = {"workflow": N8N_FORMATS["active version"](VALID_WORKFLOW) | {"active": True}}
    text = run_ipaas(
        write_export(tmp_path / "a.json", document),
        write_export(tmp_path / "b.json", VALID_BLUEPRINT),
    ).stdout
    assert "Case (n8n; active: true)" in text
    assert "Checked the active version" in text
    assert "dlq: true, dataloss: false, sequential: true, maxErrors: 3, confidential: not" in text
    assert "IX05" in text.partition("Not checked")[2]
    assert "check the download" in text


def test_duplicate_step_names_get_unique_subjects(tmp_path):
    result = check_document(tmp_path, [RETRIED_CREATE, RETRIED_CREATE | {"name": "Copy"}])
    assert list_findings(result, "IX01") == ["FAIL Create deal", "FAIL Create deal (2)"]
    assert result.findings[1].message.startswith('In "Copy"')


@pytest.mark.parametrize(
    "document",
    [
        {"nodes": [], "connections": {}},
        {"nodes": [*VALID_WORKFLOW["nodes"], *RETRIED_CREATE["nodes"]]},
    ],
    ids=["no steps", "no connections"],
)
def test_export_without_nodes_or_connections_is_not_checked(document, tmp_path):
    statuses = {check.status for check in check_document(tmp_path, document).build_checks()}
    assert "NOT CHECKED" in statuses
    assert "PASS" not in statuses


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_bom_utf16_and_crlf_are_decoded(encoding, tmp_path):
    text = (
        json.dumps(RETRIED_CREATE, indent=1).replace("Create deal", "Créer").replace("\n", "\r\n")
    )
    (tmp_path / "a.json").write_bytes(text.encode(encoding))
    results = json.loads(run_ipaas(tmp_path, "--sarif").stdout)["runs"][0]["results"]
    assert results[0]["message"]["text"].startswith('"Créer" is retried')


def test_lone_surrogate_escape_is_accepted(tmp_path):
    assert list_findings(
        check_document(tmp_path, RETRIED_CREATE | {"name": "\ud83d \\ud83d 😀"}), "IX01"
    )


def build_nested_json(depth):
    return (
        json.dumps(VALID_WORKFLOW)[:-1] + ', "meta": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"
    )


@pytest.mark.parametrize(
    ("content", "expected_error"),
    [
        ("", "empty"),
        ('{"nodes": [\n{"name": }', "invalid JSON at line 2"),
        ('{"name": "package", "version": "1.0"}', "manual checklist"),
        ('{"nodes": [{"id": 1}], "links": []}', "manual checklist"),
        ('{"modules": ["a"]}', "manual checklist"),
        ("42", "manual checklist"),
        ("[]", "no workflows"),
        ('{"nodes": null, "connections": {}}', "nodes is not a list"),
        ('{"flow": [{"module": "a:b", "routes": 7}]}', "expected a list in flow[0].routes"),
        (
            json.dumps(VALID_WORKFLOW | {"connections": {"Upsert": {"main": 7}}}),
            "a list in connections",
        ),
        (
            json.dumps(VALID_WORKFLOW | {"activeVersion": {"sameAsDraft": False}}),
            "activeVersion.nodes",
        ),
        ('{"modules": [{"id": 1, "module": "a:b", "follows": 1}]}', "unreachable"),
        ('{"workflow": {"name": "x"}, "detailLevel": "execution"}', 'detailLevel "full"'),
        (build_nested_json(201), "200 levels"),
        (build_nested_json(100_000), "200 levels"),
    ],
    ids=lambda value: value[:30],
)
def test_invalid_export_exits_2(content, expected_error, tmp_path):
    (tmp_path / "bad.json").write_text(content)
    result = run_ipaas(tmp_path / "bad.json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "bad.json" in result.stderr
    assert expected_error in result.stderr


def test_depth_and_size_limits_are_enforced(tmp_path):
    (tmp_path / "deep.json").write_text(build_nested_json(200))
    assert run_ipaas(tmp_path / "deep.json").exit_code == 0
    with (tmp_path / "large.json").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "limit of 50 MB" in run_ipaas(tmp_path / "large.json").stderr


def test_directory_check_continues_after_invalid_file(tmp_path):
    assert "no .json file" in run_ipaas(tmp_path).stderr
    write_export(tmp_path / "deeper" / "GOOD.JSON", RETRIED_CREATE)
    write_export(tmp_path / ".git" / "other.json", {})
    (tmp_path / "bad.json").write_text("{")
    result = run_ipaas(tmp_path, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 2
    assert "bad.json" in result.stderr
    assert report["summary"]["files"] == 2
    assert report["findings"][0]["file"].endswith("GOOD.JSON")
    assert {check["status"] for check in report["checks"] if "bad" in check["file"]} == {
        "NOT CHECKED"
    }
