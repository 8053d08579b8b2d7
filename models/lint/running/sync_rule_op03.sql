-- A sync's log records only requests, so detecting drift in the destination requires a read-back.
select
    'OP03' as rule_id,
    case when tier = 1 then 'FAIL' else 'WARN' end as severity,
    flow_id,
    flow_id as subject,
    'reconciliation_cadence' as field,
    'Nothing would notice the destination drifting from the source: schedule a read-back.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where reconciliation_cadence = 'none' and tier in (1, 2)
