-- A test in production modifies customer records, so it requires an approver.
select
    'TP02' as rule_id,
    'FAIL' as severity,
    flow_id,
    test_name as subject,
    'approver' as field,
    'This test touches real customers: name who approved it, or run it in a sandbox.' as message
from {{ ref('sync_contracts', 'stg_sync__tests') }}
where environment = 'production_approved' and approver is null
