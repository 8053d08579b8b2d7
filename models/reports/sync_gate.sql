-- Every rule's test depends on this model, so all reports are built before a FAIL skips downstream nodes.
-- depends_on: {{ ref('sync_contracts', 'sync_summary') }}
-- depends_on: {{ ref('sync_contracts', 'sync_flow_status') }}
-- depends_on: {{ ref('sync_contracts', 'sync_exception_queue') }}
-- depends_on: {{ ref('sync_contracts', 'sync_run_history') }}
select
    rule_id,
    flow_id,
    {{ sync_contracts.compute_overall_status() }} as status,
    -- Checks of one code or field are excluded, because the rule-level check already counts their rows.
    cast(sum(case when code is null and field is null then examined else 0 end) as bigint) as examined,
    greatest(
        cast(sum(case when code is null and field is null then skipped else 0 end) as bigint), max(skipped)
    ) as skipped,
    cast(sum(findings) as bigint) as findings,
    min(checked_at) as checked_at
from {{ ref('sync_contracts', 'sync_checks') }}
group by rule_id, flow_id
