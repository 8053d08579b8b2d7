-- A side effect is not idempotent, so a flow that can be retried needs an idempotency_key.
with retries as (
    select
        row_id,
        max(attempts) as max_attempts
    from {{ ref('sync_contracts', 'stg_sync__retry_layers') }}
    group by row_id
)

select
    'RT02' as rule_id,
    'FAIL' as severity,
    flows.flow_id,
    flows.flow_id as subject,
    'idempotency_key' as field,
    'A retry or a repeated webhook would repeat the side effect: '
    || 'name the key of one business effect, and drop what has been seen.' as message
from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
left join retries on flows.row_id = retries.row_id
where
    flows.side_effect != 'none'
    and lower(coalesce(flows.idempotency_key, 'none')) in ('none', 'n/a')
    and (retries.max_attempts > 1 or retries.row_id is null or flows.inbound_webhook)
