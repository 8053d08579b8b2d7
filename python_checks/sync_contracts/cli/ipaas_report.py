"""Aggregates the per-file results into an `Outcome` and prints the terminal report."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import click

from sync_contracts.cli.terminal import FindingGroup, escape_unprintable, print_report
from sync_contracts.common.outcome import STATUSES, Check, Finding, Outcome
from sync_contracts.ipaas.checker import FileResult, WorkflowSummary

MAX_SUMMARIES = 10
MAX_EXAMPLES = 5
MAX_REASONS = 25


def build_outcome(
    files: Sequence[FileResult], findings: Sequence[Finding], checks: Sequence[Check]
) -> Outcome:
    status_counts = Counter([check.status for check in checks])
    summary = {
        "files": len(files),
        "findings": len(findings),
        "checks": {status: status_counts[status] for status in STATUSES},
        "unreadable": [file.error for file in files if file.error],
        "workflows": [
            {"file": file.file, "name": name, "platform": platform, **settings, "notes": notes}
            for file in files
            for name, platform, settings, notes in file.summaries
        ],
    }
    return Outcome(findings, checks, summary)


def print_results(files: Sequence[FileResult], outcome: Outcome) -> None:
    summaries = [(file.file, summary) for file in files for summary in file.summaries]
    if not summaries:
        return
    if len(summaries) > MAX_SUMMARIES:
        click.echo(f"{len(summaries):,} automations in {len(files):,} files")
    for file, summary in summaries:
        if summary.notes or len(summaries) <= MAX_SUMMARIES:
            _print_summary(file, summary)
    click.echo()
    reason_counts = Counter(check.reason for check in outcome.checks if check.reason)
    omitted_reasons = {reason for reason, _ in reason_counts.most_common()[MAX_REASONS:]}
    checks = [
        replace(check, reason=None) if check.reason in omitted_reasons else check
        for check in outcome.checks
    ]
    counts = {name: outcome.summary[name] for name in ("findings", "checks")}
    print_report(
        Outcome([], checks, counts), _group_findings(outcome, has_multiple_files=len(files) > 1)
    )
    if omitted_reasons:
        click.echo(f"  and {len(omitted_reasons):,} more; --json lists them all")


def _print_summary(file: str, summary: WorkflowSummary) -> None:
    labels = {None: "not stated", True: "true", False: "false"}
    formatted_settings = ", ".join(
        f"{name}: {value if type(value) is int else labels[value]}"
        for name, value in summary.settings.items()
    )
    click.echo(
        escape_unprintable(f"{file}: {summary.name} ({summary.platform}; {formatted_settings})")
    )
    for note in summary.notes:
        click.echo(f"  {note}")


def _group_findings(outcome: Outcome, *, has_multiple_files: bool) -> list[FindingGroup]:
    findings_by_group: defaultdict[tuple[bool, str, str, str], list[Finding]] = defaultdict(list)
    for finding in outcome.findings:
        findings_by_group[finding.waived, finding.severity, finding.rule_id, finding.code].append(
            finding
        )
    return [
        FindingGroup(
            severity,
            waived,
            rule_id,
            code,
            None,
            len(findings),
            [
                (
                    finding.file,
                    finding.subject,
                    finding.field,
                    finding.expected,
                    finding.actual,
                    finding.message,
                )
                for finding in (findings[:MAX_EXAMPLES] if has_multiple_files else findings)
            ],
        )
        for (waived, severity, rule_id, code), findings in sorted(findings_by_group.items())
    ]
