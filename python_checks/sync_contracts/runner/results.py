"""Reads the findings, checks and summary that a job built."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields

import duckdb

from sync_contracts.common.outcome import STATUSES, Check, Finding, Outcome
from sync_contracts.runner.relations import CATALOG

BATCH_ROWS = 10_000
RULE_ORDER = r"regexp_replace(rule_id, '^R(\d)$', 'R0\1')"


def read_outcome(connection: duckdb.DuckDBPyConnection) -> Outcome:
    """Its findings can be read for as long as the connection is open."""
    rows = connection.execute(
        f"select {_columns(Check)} from sync_checks order by {RULE_ORDER}, flow_id, file, "
        "code nulls first, field nulls first"
    ).fetchall()
    checks = [Check(*row) for row in rows]
    statuses = Counter(check.status for check in checks)
    totals = connection.execute("select name, sum(total) from sync_summary group by 1 order by 1")
    summary = {
        **dict(totals.fetchall()),
        "findings": sum(check.findings for check in checks),
        "checks": {status: statuses[status] for status in STATUSES},
    }
    return Outcome(_findings(connection), checks, summary)


def _findings(connection: duckdb.DuckDBPyConnection) -> Iterator[Finding]:
    cursor = connection.cursor().execute(
        f"select {_columns(Finding)} from {CATALOG}.main.sync_findings "
        f"order by severity, {RULE_ORDER}, flow_id, file, subject, field, code"
    )
    while rows := cursor.fetchmany(BATCH_ROWS):
        yield from (Finding(*row) for row in rows)


def _columns(shape: type[Finding | Check]) -> str:
    return ", ".join(f'"{field.name}"' for field in fields(shape))
