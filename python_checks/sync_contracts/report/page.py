"""Groups the results of the last run, and renders the HTML report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import jinja2

from sync_contracts.common.outcome import STATUSES
from sync_contracts.report.diagram import compute_layout
from sync_contracts.report.last_run import LastRun, Row
from sync_contracts.rules.registry import load_rules

MAX_EXAMPLE_ROWS = 5_000
"""The example rows are capped to keep the page responsive. Finding counts are not capped."""

_JINJA_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.PackageLoader("sync_contracts.report"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
    finalize=lambda value: "" if value is None else value,
)


@dataclass(frozen=True)
class FindingGroup:
    """The findings with the same severity, `rule_id`, `code` and `cause`."""

    label: str
    rule_id: str
    code: str
    cause: str | None
    finding_count: int
    examples: list[Row]


def render_report(run: LastRun, project_name: str) -> str:
    statuses = {row["status"] for row in run.gate_statuses}
    flows = sorted(run.flows, key=lambda flow: STATUSES.index(flow["status"]))
    return _JINJA_ENVIRONMENT.get_template("report.html").render(
        project_name=project_name,
        status=next((status for status in STATUSES if status in statuses), "NOT CHECKED"),
        checked_at=max((row["checked_at"] for row in run.gate_statuses), default=None),
        flows=flows,
        flow_counts_by_status=Counter(flow["status"] for flow in flows),
        diagram=compute_layout(run.flows),
        finding_groups=_group_findings(run.findings),
        counts_by_flow=_group_by_column(run.counts, "flow_id"),
        unchecked_by_reason=_group_by_column(
            (check for check in run.checks if check["reason"]), "reason"
        ),
        not_run_count=sum(check["status"] == "NOT CHECKED" for check in run.checks),
        partial_checks=[
            check for check in run.checks if check["skipped"] and check["status"] != "NOT CHECKED"
        ],
        has_skips=any(check["skipped"] for check in run.checks),
        checks_by_rule=_group_by_column(
            (check for check in run.checks if not (check["code"] or check["field"])), "rule_id"
        ),
        oldest_open_findings=run.oldest_open_findings,
        runs=run.runs[::-1],
        rules=load_rules(),
    )


def render_failure(reason: str) -> str:
    """Render an error page to overwrite the previous report, which would otherwise look current."""
    return _JINJA_ENVIRONMENT.get_template("failure.html").render(reason=reason)


def _group_findings(findings: Iterable[Row]) -> list[FindingGroup]:
    groups: defaultdict[tuple[bool, str, str, str, str], list[Row]] = defaultdict(list)
    for row in findings:
        cause_key = (row["rule_id"], row["code"], row["cause"] or "")
        groups[row["waived"], row["severity"], *cause_key].append(row)
    max_examples = max(MAX_EXAMPLE_ROWS // max(len(groups), 1), 1)
    finding_groups = []
    for (waived, severity, rule_id, code, cause), rows in sorted(groups.items()):
        finding_count = sum(row["finding_count"] for row in rows if row["example_rank"] == 1)
        # Sorting by example_rank distributes the examples round-robin across flows.
        examples = sorted(rows, key=lambda row: row["example_rank"])[:max_examples]
        examples.sort(key=lambda row: row["flow_id"] or "")
        label = "WAIVED" if waived else severity
        finding_groups.append(
            FindingGroup(label, rule_id, code, cause or None, finding_count, examples)
        )
    return finding_groups


def _group_by_column(rows: Iterable[Row], column: str) -> Mapping[str, list[Row]]:
    groups: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return dict(groups)
