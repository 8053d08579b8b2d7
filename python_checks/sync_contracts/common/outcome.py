"""The result types of a command: findings, checks and their overall status."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

STATUSES = ("FAIL", "WARN", "PASS", "NOT CHECKED")


@dataclass(frozen=True, slots=True)
class Finding:
    """A row of `sync_findings`."""

    finding_id: str
    rule_id: str
    code: str
    severity: str
    flow_id: str | None
    subject: str | None
    field: str | None
    expected: str | None
    actual: str | None
    cause: str | None
    message: str
    file: str | None
    waived: bool


@dataclass
class Check:
    """A row of `sync_checks`. Not frozen, because frozen instances take 4x as long to create."""

    rule_id: str
    flow_id: str | None
    file: str | None
    field: str | None
    status: str
    examined: int
    findings: int
    reason: str | None
    skipped: int = 0
    code: str | None = None


@dataclass(frozen=True)
class Outcome:
    """`findings` may be an iterator: it is consumed once, and only for JSON output."""

    findings: Iterable[Finding]
    checks: Sequence[Check]
    summary: Mapping[str, Any]

    @property
    def status(self) -> str:
        statuses = {check.status for check in self.checks}
        return next((status for status in STATUSES if status in statuses), "NOT CHECKED")
