-- The sender redelivers a webhook that is not acknowledged within sender_timeout_seconds.
with webhooks as (
    select
        flow_id,
        ack_p99_seconds >= sender_timeout_seconds as reaches_timeout,
        ack_p99_seconds > sender_timeout_seconds / 2 as exceeds_half_timeout,
        ack_p99_seconds_as_written is null or sender_timeout_seconds_as_written is null as has_blank_timing
    from {{ ref('sync_contracts', 'stg_sync__flows') }}
    where inbound_webhook
)

select
    'WH01' as rule_id,
    case when reaches_timeout then 'FAIL' else 'WARN' end as severity,
    flow_id,
    flow_id as subject,
    'ack_p99_seconds' as field,
    case
        when has_blank_timing
            then 'State sender_timeout_seconds and ack_p99_seconds, since a late answer brings a repeat.'
        when reaches_timeout
            then 'The sender gives up and sends again: store the webhook, answer, and do the work after.'
        else 'The answer takes over half the sender''s timeout: store the webhook, answer, and do the work after.'
    end as message
from webhooks
where reaches_timeout or exceeds_half_timeout or has_blank_timing
