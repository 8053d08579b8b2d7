-- int_sync__flow_cases derives the required test cases from the contract.
select
    'TP01' as rule_id,
    case when flows.tier = 1 then 'FAIL' else 'WARN' end as severity,
    flows.flow_id,
    flows.flow_id as subject,
    'case' as field,
    'Run the cases that this contract needs and no test has proved: '
    || {{ sync_contracts.aggregate_strings('cases.test_case') }} || '.' as message
from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
inner join {{ ref('sync_contracts', 'int_sync__flow_cases').render() }} as cases on flows.row_id = cases.row_id
where cases.required and not cases.has_run
group by flows.flow_id, flows.tier
