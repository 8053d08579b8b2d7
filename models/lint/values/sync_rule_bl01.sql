-- A tool that sends nulls clears values that blank_policy requires it to preserve.
select
    'BL01' as rule_id,
    case when facts.blanks is null then 'NOT CHECKED' else 'WARN' end as severity,
    fields.flow_id,
    fields.field_path as subject,
    fields.destination_field as field,
    case
        when facts.blanks is null then facts.unknown_blanks_reason
        else
            'This tool sends nulls, which clear a value that should be kept: '
            || 'turn that off for the field, and pass the blank_value test.'
    end as message
from {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields
inner join {{ ref('sync_contracts', 'int_sync__flow_cases').render() }} as cases on fields.flow_id = cases.flow_id
inner join {{ ref('sync_contracts', 'int_sync__flow_facts').render() }} as facts on cases.row_id = facts.row_id
where
    fields.writer = 'this_flow' and fields.blank_policy in ('preserve', 'skip_and_flag')
    and coalesce(facts.blanks, 'sent') = 'sent'
    and cases.test_case = 'blank_value' and not cases.has_passed
