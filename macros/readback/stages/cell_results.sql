{#
    The rows of compared_cells, with:

    code              the finding's code, if any
    cause             its likely cause, if known
    is_failed_lookup  the expected value is a spreadsheet error
    is_unknown_value  the expected value is outside allowed_values, whatever the destination holds
#}
{% macro select_cell_results(pipeline, stages) -%}
    {%- set fields = pipeline.fields + pipeline.watched -%}
    with verdicts as (
        select
            *,
            {{ sync_contracts.get_field_attribute(pipeline.fields, 'policy') }} as policy,
            coalesce({{ sync_contracts.is_clear_marker('expected_text') }}, false) as is_clear_marker,
            coalesce({{ sync_contracts.is_failed_lookup('expected_text') }}, false) as is_failed_lookup,
            case
                when expected_text is null or actual_text is null or {{ sync_contracts.is_cell_of(fields | rejectattr('type')) }} then null
                when has_unit_mismatch then 'different'
                when {{ sync_contracts._is_identical_text(fields) }} then 'equal'
                when expected_error != 'ambiguous' or actual_error != 'ambiguous' then 'unparseable'
                when expected_error is not null or actual_error is not null then 'ambiguous'
                when is_equal then 'equal'
                else 'different'
            end as verdict
        from {{ stages.compared_cells }} as compared_cells
        {{ sync_contracts.render_optimization_fence() }}
    ),

    coded as (
        select
            *,
            case
                when position > {{ pipeline.fields | length }} then case
                    when verdict = 'ambiguous' then 'AMBIGUOUS_FORMAT'
                    when verdict != 'equal' or (expected_text is null) != (actual_text is null) then 'NON_OWNED_CHANGED'
                end
                when (is_clear_marker and policy in ('clear', 'clear_on_explicit', 'unmapped'))
                    or (expected_text is null and policy in ('clear', 'unmapped'))
                    then case when actual_text is not null then 'NOT_CLEARED' end
                when expected_text is null or is_clear_marker or is_failed_lookup then case
                    when baseline_value is not null and actual_text is null then 'BLANK_OVERWRITE'
                    when policy = 'skip_and_flag' or is_failed_lookup then 'BLANK_FLAGGED'
                end
                when actual_text is null then 'VALUE_MISSING'
                when verdict = 'different' then 'VALUE_MISMATCH'
                when verdict = 'unparseable' then 'UNPARSEABLE'
                when verdict = 'ambiguous' then 'AMBIGUOUS_FORMAT'
            end as code
        from verdicts
        {{ sync_contracts.render_optimization_fence() }}
    )

    select
        key, destination_key, record_id, position, parent_count, is_pending, has_baseline_row, policy, code,
        expected, actual, baseline_value, expected_text, actual_text, expected_error, actual_error, is_clear_marker, is_failed_lookup,
        expected_text is not null and not is_clear_marker and not is_failed_lookup and coalesce(is_unknown_value, false) as is_unknown_value,
        {%- if pipeline.is_plan %}
        expected_value, actual_value, write_error, has_unit_mismatch
        {%- else %}
        expected_unit, actual_unit,
        case
            when code is null or code in ('AMBIGUOUS_FORMAT', 'BLANK_FLAGGED', 'BLANK_OVERWRITE') then null
            when lower(expected_text) = lower(actual_text) and expected_text != actual_text then 'letter_case'
            when {{ sync_contracts.is_null_like('actual_text') }} or {{ sync_contracts.is_null_like('expected_text') }} then 'null_like_text'
            when code = 'UNPARSEABLE' and 'contradiction' in (expected_error, actual_error) then 'wrong_format'
            when verdict = 'different' then cause
        end as cause
        {%- endif %}
    from coded
{%- endmacro %}

{# Identical texts are equal, unless the two inputs are known to read that text in different formats. #}
{% macro _is_identical_text(fields) -%}
    (expected = actual or (expected_text = actual_text and not {{ sync_contracts.is_cell_of(fields | selectattr('definition.is_exact')) }}))
    {%- for kind, conflicting_fields in fields | selectattr('has_format_conflict') | groupby('format_kind') %}
    and not ({{ sync_contracts.is_cell_of(conflicting_fields) }} and {{ sync_contracts.depends_on_format(kind, 'expected_text') }})
    {%- endfor %}
{%- endmacro %}
