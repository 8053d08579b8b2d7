-- membership_contract = 'current' requires a removal_policy for records that leave the source.
select
    'RM01' as rule_id,
    'FAIL' as severity,
    flow_id,
    flow_id as subject,
    'removal_policy' as field,
    'An add-only sync never lets anyone leave: choose a removal policy, or call the membership add_only.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where membership_contract = 'current' and removal_policy in ('none', 'not_applicable')
