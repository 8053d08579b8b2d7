-- flow_id must be unique, because fields, tests and findings reference it.
select
    'CT02' as rule_id,
    'FAIL' as severity,
    flow_id,
    flow_id as subject,
    'flow_id' as field,
    'Several rows of the inventory share this ID, so nobody can tell which is the contract: '
    || 'remove the copy, or rename one flow.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where flow_id is not null
group by flow_id
having count(*) > 1
