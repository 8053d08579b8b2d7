-- With removal_policy = 'delete', an empty or partial source causes irreversible deletions.
select
    'RM02' as rule_id,
    'WARN' as severity,
    flow_id,
    flow_id as subject,
    'removal_policy' as field,
    'One empty source would delete every record, so this flow needs the removal guard and an approval.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where removal_policy = 'delete'
