-- A personal credential is revoked when its owner leaves the company, which stops the flow.
select
    'OP04' as rule_id,
    case when tier = 1 then 'FAIL' else 'WARN' end as severity,
    flow_id,
    flow_id as subject,
    'credential_owner' as field,
    'The flow stops when this person leaves, and its writes look like theirs: use a service account.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where credential_owner = 'person'
