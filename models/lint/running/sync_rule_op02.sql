-- A stalled flow raises no errors, so only an alert on alert_oldest_age_minutes detects it.
select
    'OP02' as rule_id,
    'WARN' as severity,
    flow_id,
    flow_id as subject,
    'alert_oldest_age_minutes' as field,
    'The flow can miss its freshness target unnoticed: '
    || 'alert on the oldest waiting record, no later than the target.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where
    tier in (1, 2)
    and (alert_oldest_age_minutes_as_written is null or alert_oldest_age_minutes > freshness_target_minutes)
