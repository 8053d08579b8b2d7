"""Queries the warehouse for the results of the last run."""

from dataclasses import dataclass
from typing import Any

from sync_contracts.common.errors import InputError
from sync_contracts.project import warehouse
from sync_contracts.project.profile import Project

type Row = dict[str, Any]

MAX_EXAMPLES_PER_CAUSE = 200
MAX_OPEN_FINDING_ROWS = 10
MAX_TREND_RUNS = 60

_CAUSE_PARTITION = "partition by rule_id, code, severity, waived, cause, flow_id"
_QUERIES_BY_MODEL = {
    "sync_gate": "select status, max(checked_at) as checked_at from {model} group by status",
    "sync_flow_status": "select * from {model} order by flow_id",
    "sync_summary": "select * from {model} where total > 0 order by flow_id, total desc, name",
    "sync_checks": """
        select rule_id, code, flow_id, field, file, status, examined, skipped, reason from {model}
        order by rule_id, code nulls first, flow_id, field, file
    """,
    "sync_findings": f"""
        select * from (
            select
                *,
                row_number() over ({_CAUSE_PARTITION} order by subject, field) as example_rank,
                count(*) over ({_CAUSE_PARTITION}) as finding_count
            from {{model}}
        ) as ranked
        where example_rank <= {MAX_EXAMPLES_PER_CAUSE}
        order by flow_id, example_rank
    """,
    "sync_exception_queue": f"""
        select
            flow_id, rule_id, count(*) as finding_count, max(age_minutes) as age_minutes,
            count(case when is_overdue then 1 end) as overdue_count
        from {{model}} where not waived
        group by flow_id, rule_id, severity
        order by severity, max(age_minutes) desc, flow_id, rule_id limit {MAX_OPEN_FINDING_ROWS}
    """,
    "sync_run_history": f"""
        select
            run_at,
            sum(case when status = 'FAIL' then findings else 0 end) as failure_count,
            sum(case when status = 'WARN' then findings else 0 end) as warning_count
        from {{model}} group by run_at order by run_at desc limit {MAX_TREND_RUNS}
    """,
}


@dataclass(frozen=True)
class LastRun:
    gate_statuses: list[Row]
    flows: list[Row]
    counts: list[Row]
    checks: list[Row]
    findings: list[Row]
    oldest_open_findings: list[Row]
    runs: list[Row]


def read_last_run(project: Project) -> LastRun:
    """Use one connection, so that on DuckDB no build can commit between two queries."""
    queries = {
        model: sql.replace("{model}", project.get_relation(model))
        for model, sql in _QUERIES_BY_MODEL.items()
    }
    try:
        with project.connect() as connection:
            return LastRun(
                *(warehouse.fetch_rows(connection, sql, model) for model, sql in queries.items())
            )
    except warehouse.NotBuiltError:
        raise InputError(
            "No results found: the last `dbt build` did not finish, excluded sync_gate, or has not "
            "run. Run `dbt build`, fix its errors, and rerun `sync-contracts report`."
        ) from None
