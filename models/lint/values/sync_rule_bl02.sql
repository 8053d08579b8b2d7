-- A tool that ignores empty cells cannot apply a blank_policy of clear or clear_on_explicit.
select
    'BL02' as rule_id,
    case when facts.blanks is null then 'NOT CHECKED' else 'WARN' end as severity,
    fields.flow_id,
    fields.field_path as subject,
    fields.destination_field as field,
    case
        when facts.blanks is null then facts.unknown_blanks_reason
        else
            'This tool ignores empty cells, so the old value stays: '
            || 'send its marker for a clear (#N/A in Salesforce), and pass the blank_value test.'
    end as message
from {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields
inner join {{ ref('sync_contracts', 'int_sync__flow_cases').render() }} as cases on fields.flow_id = cases.flow_id
inner join {{ ref('sync_contracts', 'int_sync__flow_facts').render() }} as facts on cases.row_id = facts.row_id
where
    fields.writer = 'this_flow' and fields.blank_policy in ('clear', 'clear_on_explicit')
    and coalesce(facts.blanks, 'ignored') = 'ignored'
    and cases.test_case = 'blank_value' and not cases.has_passed
