"""Runs the rules on one export file and builds its findings and checks."""

from collections.abc import Mapping, Sequence
from hashlib import md5
from typing import NamedTuple

from sync_contracts.common.outcome import Check, Finding
from sync_contracts.ipaas import exports
from sync_contracts.ipaas.contract import Contract
from sync_contracts.ipaas.graph import Step, Workflow
from sync_contracts.ipaas.rules import CONTRACT_RULES, EXPORT_RULES, RULES
from sync_contracts.ipaas.rules.rule import SkipReason, Violation
from sync_contracts.ipaas.secrets import (
    collect_secrets,
    find_tokens,
    redact_external_text,
    redact_path,
    redact_text,
)
from sync_contracts.ipaas.values import JsonObject, JsonPath, UnreadableExportError

_NO_CONNECTIONS = SkipReason(
    "The export holds no connections, so the order of its steps is not known."
)
_NO_STEPS = SkipReason("There was nothing to examine.")
_EXPORT_RULE_IDS = tuple(rule.id for rule in EXPORT_RULES)
_ALL_RULE_IDS = tuple(RULES)


type CheckRow = tuple[str, int, int, str | None, int]
"""A check's status, examined count, finding count, reason and skipped count."""


class WorkflowSummary(NamedTuple):
    name: str
    platform: str
    settings: JsonObject
    notes: Sequence[str]


class FileResult(NamedTuple):
    """The findings and checks of one export file."""

    path: str
    file: str
    """`path` with secrets and email addresses redacted."""
    flow_id: str | None
    rule_ids: Sequence[str]
    results: Mapping[str, CheckRow]
    """Check rows by rule ID. A rule in `rule_ids` without a row is not applicable."""
    summaries: Sequence[WorkflowSummary] = ()
    findings: Sequence[Finding] = ()
    json_paths: Sequence[JsonPath] = ()
    """The JSON path of each item of `findings`."""
    content_hash: str | None = None
    error: str | None = None

    def build_checks(self) -> list[Check]:
        flow_id, file = self.flow_id, self.file
        return [Check(rule_id, flow_id, file, None, *row) for rule_id, row in self.results.items()]


def check_file(
    path: str,
    flow_id: str | None = None,
    contract: Contract | None = None,
    *,
    include_hash: bool = False,
) -> FileResult:
    file = redact_path(path)
    rule_ids = _ALL_RULE_IDS if contract else _EXPORT_RULE_IDS
    try:
        document = exports.parse_json(exports.read_file(path))
        workflows = exports.parse_workflows(document)
    except UnreadableExportError as error:
        error_message = redact_external_text(str(error))
        unreadable_row: CheckRow = (
            "NOT CHECKED",
            0,
            0,
            f"The file cannot be read: {error_message}",
            0,
        )
        results = dict.fromkeys(rule_ids, unreadable_row)
        return FileResult(path, file, flow_id, rule_ids, results, error=f"{file}: {error_message}")
    rule_results: dict[str, list[tuple[Workflow, Violation | SkipReason]]] = {}
    examined_counts: dict[str, int] = {}
    skipped_counts: dict[str, int] = {}
    is_empty = not any(workflow.steps for workflow in workflows)
    for workflow in workflows:
        _redact_names(workflow)
        skip_reason = (
            _NO_STEPS if is_empty else None if workflow.has_connections else _NO_CONNECTIONS
        )
        rule_groups = [
            (EXPORT_RULES, (workflow,)),
            (CONTRACT_RULES if contract else (), (workflow, contract)),
        ]
        for rules, arguments in rule_groups:
            for rule in rules:
                scope = rule.scope(*arguments)
                # An empty scope is not enough to skip the rule: a workflow without steps can
                # contain secrets, and the scope of one without connections is unknown.
                if not scope and workflow.steps and not skip_reason:
                    continue
                step_count = len(set(scope)) if workflow.steps_without_parameters else len(scope)
                for rule_result in (
                    workflow_results := [
                        *rule.check(*arguments),
                        *([skip_reason] if skip_reason else ()),
                    ]
                ):
                    rule_results.setdefault(rule.id, []).append((workflow, rule_result))
                if workflow_results and (
                    skipped_count := _count_skipped_steps(workflow_results, step_count)
                ):
                    skipped_counts[rule.id] = skipped_counts.get(rule.id, 0) + skipped_count
                    step_count -= skipped_count
                if workflow_results or step_count:
                    examined_counts[rule.id] = examined_counts.get(rule.id, 0) + step_count
        workflow.clear_edges()
    findings: list[Finding] = []
    json_paths: list[JsonPath] = []
    results = {
        key: ("PASS", examined_counts[key], 0, None, 0)
        for key in rule_ids
        if key in examined_counts
    }
    for rule_id in sorted(rule_results):
        violations, reason = _partition_results(
            rule_results[rule_id], has_multiple_workflows=len(workflows) > 1
        )
        skipped_count = skipped_counts.get(rule_id, 0)
        results[rule_id] = (
            _compute_status(violations),
            examined_counts[rule_id],
            len(violations),
            reason,
            skipped_count,
        )
        for violation in violations:
            findings.append(_build_finding(rule_id, violation, flow_id, file))
            json_paths.append(violation.json_path)
    summaries = [
        WorkflowSummary(workflow.name, workflow.platform, workflow.settings, workflow.notes)
        for workflow in workflows
    ]
    digest = exports.compute_content_hash(document) if include_hash else None
    return FileResult(
        path, file, flow_id, rule_ids, results, summaries, findings, json_paths, digest
    )


def _count_skipped_steps(rule_results: Sequence[Violation | SkipReason], step_count: int) -> int:
    """Return how many of the `step_count` steps in a rule's scope its skip reasons cover."""
    steps: set[Step] = set()
    for rule_result in rule_results:
        if isinstance(rule_result, SkipReason):
            if not rule_result.steps:
                return step_count
            steps.update(rule_result.steps)
    return min(len(steps), step_count)


def _redact_names(workflow: Workflow) -> None:
    """Redact the workflow and step names in place, because rule messages quote them."""
    workflow.tokens |= find_tokens(workflow.json_bytes)
    secrets = workflow.secrets = collect_secrets(workflow)
    workflow.name = redact_text(workflow.name, secrets) or "unnamed"
    steps = workflow.steps + workflow.inactive_steps
    # Fast path: most names need no redaction, so test them all in one call.
    names = "/".join([step.name for step in steps])
    if redact_text(names, secrets) != names or " /" in names or "/ " in names:
        for step in steps:
            step.name = redact_text(step.name, secrets)


def _partition_results(
    rule_results: Sequence[tuple[Workflow, Violation | SkipReason]], *, has_multiple_workflows: bool
) -> tuple[list[Violation], str | None]:
    """Return the violations, and the skip reasons joined into one string."""
    violations: list[Violation] = []
    reasons: dict[str, None] = {}
    occurrence_counts: dict[tuple[str | None, ...], int] = {}
    for workflow, rule_result in rule_results:
        prefix = f'In "{workflow.name}": ' if has_multiple_workflows else ""
        if isinstance(rule_result, SkipReason):
            reasons[prefix + rule_result.reason] = None
            continue
        # Workflows in one file may share step names, and finding IDs must be unique.
        identity = (rule_result.code, rule_result.subject, rule_result.field)
        occurrence = occurrence_counts[identity] = occurrence_counts.get(identity, 0) + 1
        subject = f"{rule_result.subject} ({occurrence})" if occurrence > 1 else rule_result.subject
        violations.append(
            rule_result._replace(subject=subject, message=prefix + rule_result.message)
        )
    return violations, " ".join(reasons) or None


def _compute_status(violations: Sequence[Violation]) -> str:
    severities = {violation.severity for violation in violations}
    return "FAIL" if "FAIL" in severities else "WARN" if severities else "NOT CHECKED"


def _build_finding(rule_id: str, violation: Violation, flow_id: str | None, file: str) -> Finding:
    code = violation.code or rule_id
    # Must equal the macro compute_finding_id, which test_sql_parity.py verifies.
    identity = "\x1f".join(
        (rule_id, code, flow_id or "", violation.subject, violation.field or "", file)
    )
    return Finding(
        finding_id=md5(identity.encode(), usedforsecurity=False).hexdigest(),
        rule_id=rule_id,
        code=code,
        severity=violation.severity,
        flow_id=flow_id,
        subject=violation.subject,
        field=violation.field,
        expected=violation.expected,
        actual=violation.actual,
        cause=None,
        message=violation.message,
        file=file,
        waived=False,
    )
