-- Without a unique constraint in the destination, a retry or a concurrent create produces a duplicate.
select
    'ID02' as rule_id,
    'FAIL' as severity,
    flow_id,
    flow_id as subject,
    'destination_unique' as field,
    'Make the key unique in the destination, or a retry or a second worker will create duplicates.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where creates_records and not coalesce(destination_unique, false)
