{#
    Selects the rows of the relation `findings` with `is_checked`, which is true if the run whose result rows
    are in the relation `results` would have detected the finding again.

    A data rule requires a check with examined > 0. A contract rule can have no rows left in scope, so it
    requires only that the contracts were read and that its check has a null reason.
#}
{% macro select_rechecked_findings(findings, results) %}
    with rule_checks as (
        select
            rule_id,
            coalesce(flow_id, '') as flow_id,
            coalesce(file, '') as file,
            coalesce(lower(field), '') as field,
            count(reason) > 0 as has_reason,
            bool_or(row_type = 'not_applicable' or examined > 0) as has_examined
        from {{ results }}
        where row_type in ('check', 'not_applicable') and code is null
        group by rule_id, coalesce(flow_id, ''), coalesce(file, ''), coalesce(lower(field), '')
    ),

    unchecked_codes as (
        select distinct rule_id, code, coalesce(flow_id, '') as flow_id, coalesce(lower(field), '') as field
        from {{ results }}
        where row_type = 'check' and code is not null and reason is not null
    ),

    skipped_subjects as (
        select distinct flow_id, subject, coalesce(rule_id, '') as rule_id
        from {{ results }}
        where row_type = 'skipped_subject'
    ),

    contracts as {{ sync_contracts.render_materialized_hint() }}(
        select count(*) > 0 as were_read
        from rule_checks
        where rule_id = 'CT02' and has_examined
    ),

    -- No values are compared for a duplicate, missing or corrupted key.
    uncompared_keys as (
        select distinct flow_id, subject
        from {{ results }}
        where row_type = 'finding' and (rule_id in ('R1', 'R2', 'R3') or code = 'KEY_MANGLED')
    ),

    -- A flagged blank is not compared, nor is any value of a field with an ambiguous format.
    unparsed_values as (
        select distinct flow_id, field, case when code = 'BLANK_FLAGGED' then subject else '' end as subject
        from {{ results }}
        where row_type = 'finding' and code in ('BLANK_FLAGGED', 'AMBIGUOUS_FORMAT')
    )

    select
        previous.*,
        case
            when flow_check.has_reason or field_check.has_reason or coalesce(uncompared_keys.subject, unparsed_cell.field, unparsed_field.field) is not null then false
            when coalesce(code_check.code, field_code_check.code, skipped_key.subject, skipped_for_rule.subject) is not null then false
            when flow_check.has_examined then true
            when {{ sync_contracts.matches_regex('previous.rule_id', '^(R[0-9]|WP|WR|XW|IX|IR|FR01)') }} then false
            else contracts.were_read and not coalesce(rule_check.has_reason, false)
        end as is_checked
    from {{ findings }} as previous
    cross join contracts
    left join rule_checks as flow_check
        on
            previous.rule_id = flow_check.rule_id and coalesce(previous.flow_id, '') = flow_check.flow_id
            and coalesce(previous.file, '') = flow_check.file and flow_check.field = ''
    left join rule_checks as field_check
        on
            previous.rule_id = field_check.rule_id and coalesce(previous.flow_id, '') = field_check.flow_id
            and coalesce(previous.file, '') = field_check.file and lower(previous.field) = field_check.field
    left join rule_checks as rule_check
        on previous.rule_id = rule_check.rule_id and rule_check.flow_id = '' and rule_check.file = '' and rule_check.field = ''
    left join unchecked_codes as code_check
        on
            previous.rule_id = code_check.rule_id and previous.code = code_check.code
            and coalesce(previous.flow_id, '') = code_check.flow_id and code_check.field = ''
    left join unchecked_codes as field_code_check
        on
            previous.rule_id = field_code_check.rule_id and previous.code = field_code_check.code
            and coalesce(previous.flow_id, '') = field_code_check.flow_id and lower(previous.field) = field_code_check.field
    left join skipped_subjects as skipped_key
        on
            previous.flow_id = skipped_key.flow_id and previous.subject = skipped_key.subject
            and skipped_key.rule_id = '' and {{ sync_contracts.is_readback_rule('previous.rule_id') }}
    left join skipped_subjects as skipped_for_rule
        on
            previous.flow_id = skipped_for_rule.flow_id and previous.subject = skipped_for_rule.subject
            and previous.rule_id = skipped_for_rule.rule_id
    left join uncompared_keys
        on
            previous.flow_id = uncompared_keys.flow_id and previous.subject = uncompared_keys.subject
            and previous.rule_id in ('R4', 'R5', 'R7')
    left join unparsed_values as unparsed_cell
        on previous.flow_id = unparsed_cell.flow_id and previous.field = unparsed_cell.field and previous.subject = unparsed_cell.subject and previous.rule_id = 'R4'
    left join unparsed_values as unparsed_field
        on previous.flow_id = unparsed_field.flow_id and previous.field = unparsed_field.field and unparsed_field.subject = '' and previous.rule_id = 'R4'
{% endmacro %}
