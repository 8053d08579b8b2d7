-- Tier 1 requires on_call and runbook, and tier 2 requires runbook, so that incidents have a responder and a
-- procedure.
select
    'CT03' as rule_id,
    'FAIL' as severity,
    flow_id,
    flow_id as subject,
    'on_call' as field,
    'Name who is on call, or this tier 1 flow can break with nobody to answer.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where tier = 1 and on_call is null

union all

select
    'CT03' as rule_id,
    case when tier = 1 then 'FAIL' else 'WARN' end as severity,
    flow_id,
    flow_id as subject,
    'runbook' as field,
    'Link a runbook, or whoever is called must work out how to pause and replay this flow.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where tier in (1, 2) and runbook is null
