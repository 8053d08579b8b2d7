-- Some tools remove the wrong records after an empty source or a full resync, so empty_source must have passed.
select
    'RM03' as rule_id,
    case when flows.tool is null then 'NOT CHECKED' else 'WARN' end as severity,
    flows.flow_id,
    flows.flow_id as subject,
    'removal_policy' as field,
    case
        when flows.tool is null then 'tool is blank in flow_inventory.'
        else facts.removal_trap || ': pass the empty_source test.'
    end as message
from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
inner join {{ ref('sync_contracts', 'int_sync__flow_facts').render() }} as facts on flows.row_id = facts.row_id
inner join {{ ref('sync_contracts', 'int_sync__flow_cases').render() }} as cases on flows.row_id = cases.row_id
where
    (facts.removal_trap is not null or flows.tool is null)
    and cases.test_case = 'empty_source' and cases.required and not cases.has_passed
