-- A test with status = 'fail' is a known violation of the contract.
select
    'TP03' as rule_id,
    'FAIL' as severity,
    flow_id,
    test_name as subject,
    'status' as field,
    'The flow failed this test, and will do the same to real records: fix it and run the test again.' as message
from {{ ref('sync_contracts', 'stg_sync__tests') }}
where status = 'fail'
