"""Runs a job, prints its findings and checks, and exits with their status."""

from pathlib import Path
from typing import NoReturn

import duckdb

from sync_contracts.cli.output import exit_with_outcome
from sync_contracts.cli.terminal import FindingGroup, print_report
from sync_contracts.runner import Job, run_job
from sync_contracts.runner.results import RULE_ORDER, read_outcome

MAX_EXAMPLES = 3


def run_checks(job: Job, *, as_json: bool, json_out: Path | None) -> NoReturn:
    """Run `job`, print its results and exit with their status."""
    with run_job(job) as connection:
        report_results(connection, as_json=as_json, json_out=json_out)


def report_results(
    connection: duckdb.DuckDBPyConnection, *, as_json: bool, json_out: Path | None
) -> NoReturn:
    outcome = read_outcome(connection)
    exit_with_outcome(
        outcome,
        lambda: print_report(outcome, _fetch_finding_groups(connection)),
        as_json=as_json,
        json_out=json_out,
    )


def _fetch_finding_groups(connection: duckdb.DuckDBPyConnection) -> list[FindingGroup]:
    rows = connection.execute(
        f"""
        select
            severity, waived, rule_id, code, cause, count(*),
            arg_min((flow_id, subject, field, expected, actual, message), subject, {MAX_EXAMPLES})
        from (select * replace (coalesce(subject, '') as subject) from sync_findings)
        group by severity, waived, rule_id, code, cause
        order by waived, severity, {RULE_ORDER}, code, count(*) desc, cause
        """
    ).fetchall()
    return [FindingGroup(*row) for row in rows]
