with tests as (
    select
        row_id,
        {{ sync_contracts.get_contract_cell('test_id') }} as test_id,
        {{ sync_contracts.get_contract_cell('flow_id') }} as flow_id,
        {{ sync_contracts.get_contract_cell('case') }} as test_case,
        {{ sync_contracts.get_contract_cell('environment') }} as environment,
        {{ sync_contracts.get_contract_cell('evidence') }} as evidence,
        {{ sync_contracts.get_contract_cell('status') }} as status,
        {{ sync_contracts.get_contract_cell('approver') }} as approver
    from {{ ref('sync_contracts', 'stg_sync__test_cells') }}
    group by row_id
)

select
    *,
    coalesce(test_id, concat_ws(' ', '(no test_id)', test_case)) as test_name
from tests
