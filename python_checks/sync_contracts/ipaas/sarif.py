"""Formats the results as SARIF 2.1.0 for code scanning."""

import json
import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from importlib.metadata import version
from pathlib import PurePath
from urllib.parse import quote

from sync_contracts.common.outcome import Finding, Outcome
from sync_contracts.ipaas import exports
from sync_contracts.ipaas.checker import FileResult
from sync_contracts.ipaas.rules import RULES
from sync_contracts.ipaas.values import JsonObject, JsonPath

_SCHEMA_URL = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_JSON_SEPARATORS = re.compile(r"[\s,:]*")


def build_document(files: Sequence[FileResult], outcome: Outcome) -> JsonObject:
    line_by_finding_id: dict[str, int] = {}
    for file in files:
        if file.findings:
            line_numbers = find_line_numbers(
                exports.decode_bytes(exports.read_file(file.path)), file.json_paths
            )
            line_by_finding_id |= {
                finding.finding_id: line
                for finding, line in zip(file.findings, line_numbers, strict=True)
            }
    notifications = [
        {
            "level": "error",
            "message": {"text": file.error},
            "locations": [_build_location(file.file)],
        }
        for file in files
        if file.error
    ] + [
        {
            "level": "note",
            "message": {"text": f"{check.rule_id} was not checked in full. {check.reason}"},
            "properties": {"examined": check.examined, "skipped": check.skipped},
            "locations": [_build_location(check.file)] if check.file else [],
        }
        for check in outcome.checks
        if check.reason
    ]
    driver = {
        "name": "sync-contracts",
        "version": version("sync-contracts"),
        "rules": _build_rule_descriptors(),
    }
    invocation = {
        "executionSuccessful": not any(file.error for file in files),
        "toolExecutionNotifications": notifications,
    }
    results = [
        _build_result(finding, line_by_finding_id.get(finding.finding_id))
        for finding in outcome.findings
    ]
    run: JsonObject = {"tool": {"driver": driver}, "invocations": [invocation], "results": results}
    run["properties"] = {"checks": [asdict(check) for check in outcome.checks]}
    return {"$schema": _SCHEMA_URL, "version": "2.1.0", "runs": [run]}


def _build_rule_descriptors() -> list[JsonObject]:
    return [
        {
            "id": rule.id,
            "shortDescription": {"text": rule.title},
            "fullDescription": {"text": rule.when},
            "help": {"text": f"{rule.why} {rule.fix}"},
        }
        for rule in RULES.values()
    ]


def _build_result(finding: Finding, line: int | None) -> JsonObject:
    is_failure = finding.severity == "FAIL" and not finding.waived
    result = {
        "ruleId": finding.rule_id,
        "level": "error" if is_failure else "warning",
        "message": {"text": finding.message},
        "locations": [_build_location(finding.file, line)] if finding.file else [],
        "partialFingerprints": {"syncContractsFindingId/v1": finding.finding_id},
    }
    return result | {"suppressions": [{"kind": "external"}]} if finding.waived else result


def _build_location(file: str, line: int | None = None) -> JsonObject:
    path = PurePath(file)
    uri = f"file://{quote(path.as_posix())}" if path.is_absolute() else quote(path.as_posix())
    region = {"region": {"startLine": line}} if line else {}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, **region}}


def find_line_numbers(text: str, json_paths: Sequence[JsonPath]) -> list[int]:
    """Return the line number in `text` of each JSON path, or of its longest existing prefix."""
    decoder = json.JSONDecoder()

    def skip_separators(offset: int) -> int:
        match = _JSON_SEPARATORS.match(text, offset)
        return match.end() if match else offset

    @cache
    def get_member_offsets(start: int) -> dict[str | int, int]:
        offsets: dict[str | int, int] = {}
        offset = skip_separators(start + 1)
        while text[start] in "[{" and text[offset] not in "]}":
            key: str | int = len(offsets)
            if text[start] == "{":
                key, offset = decoder.raw_decode(text, offset)
            offsets[key] = offset = skip_separators(offset)
            offset = skip_separators(decoder.raw_decode(text, offset)[1])
        return offsets

    def find_offset(json_path: JsonPath) -> int:
        offset = skip_separators(0)
        for part in json_path:
            if part not in get_member_offsets(offset):
                break
            offset = get_member_offsets(offset)[part]
        return offset

    line_ends = [match.start() for match in re.finditer("\n", text)]
    return [bisect(line_ends, find_offset(json_path)) + 1 for json_path in json_paths]
