-- Without a unique constraint, an update can match several records.
select
    'ID04' as rule_id,
    'WARN' as severity,
    flow_id,
    flow_id as subject,
    'destination_unique' as field,
    'The key can match several records: make it unique, or say how the flow notices two matches and stops.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where not creates_records and not coalesce(destination_unique, false)
