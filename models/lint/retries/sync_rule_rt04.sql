-- HTTP specifies Retry-After in seconds, but HubSpot workflows parse it as milliseconds.
with webhooks as (
    select
        flow_id,
        source_system,
        position('hubspot_workflow' in tool) > 0 as is_from_workflow
    from {{ ref('sync_contracts', 'stg_sync__flows') }}
    where inbound_webhook and coalesce(retry_after_unit, '') != 'milliseconds'
)

select
    'RT04' as rule_id,
    case when is_from_workflow then 'FAIL' else 'WARN' end as severity,
    flow_id,
    flow_id as subject,
    'retry_after_unit' as field,
    'A HubSpot workflow reads Retry-After as milliseconds, so 30 brings it straight back: '
    || 'answer workflows in milliseconds.' as message
from webhooks
where is_from_workflow or position('hubspot' in source_system) > 0
