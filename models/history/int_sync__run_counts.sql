-- The rows to append to the runs state table. Rules without findings are aggregated to limit its size.
-- depends_on: {{ ref('sync_contracts', 'int_sync__finding_events') }}
{{ config(post_hook="{{ sync_contracts.append_to_state_table('runs', sync_contracts.get_history_columns('runs')) }}") }}

with checks as (
    select
        flow_id,
        status,
        findings,
        checked_at,
        case when findings > 0 then rule_id end as rule_id,
        case
            when status != 'NOT CHECKED' and {{ sync_contracts.is_readback_rule('rule_id') }} then checked_at
        end as read_back_at
    from {{ ref('sync_contracts', 'sync_checks') }}
)

select
    1 as format_version,
    {{ sync_contracts.get_current_timestamp() }} as run_at,
    flow_id,
    rule_id,
    status,
    count(*) as checks,
    cast(sum(findings) as bigint) as findings,
    min(checked_at) as checked_at,
    max(read_back_at) as read_back_at
from checks
group by flow_id, rule_id, status
