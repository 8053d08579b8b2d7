-- Opaque IDs can differ only by case, and a case-insensitive destination merges them.
select
    'ID06' as rule_id,
    'WARN' as severity,
    flows.flow_id,
    flows.flow_id as subject,
    'match_key' as field,
    'This destination ignores case in IDs, so two records can become one: pass the key_format test.' as message
from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
inner join {{ ref('sync_contracts', 'int_sync__flow_facts').render() }} as facts on flows.row_id = facts.row_id
inner join {{ ref('sync_contracts', 'int_sync__flow_cases').render() }} as cases on flows.row_id = cases.row_id
where facts.ids_ignore_case and cases.test_case = 'key_format' and cases.required and not cases.has_passed
