{#
    One row for each of cell_results.

    old_value, new_value  in the vendors' API format
    effect                set, clear, kept (the field's owner decides it) or null
    error                 the exception reason that blocks every write of the key, if any
    destination_version   for a version field: newer, unknown or null
#}
{% macro select_planned_cells(pipeline, stages) -%}
    {%- set fields = pipeline.written_fields -%}
    {%- set is_written, is_owned_by_source = sync_contracts.is_cell_of(fields), sync_contracts.is_cell_of(fields | selectattr('is_owned_by_source')) -%}
    {%- set owner_wins = sync_contracts.is_cell_of(fields | selectattr('row.conflict_rule', 'equalto', 'owner_wins')) -%}
    with cells as (
        select
            *,
            coalesce(actual_value, case when actual_text is not null then actual end) as old_value,
            {{ sync_contracts.get_field_attribute(fields, 'cleared_value') }} as cleared_value
        from {{ stages.cell_results }} as cell_results
    ),

    effects as (
        select
            *,
            case
                when not {{ is_written }} or code is null or code = 'BLANK_FLAGGED' then null
                when code = 'NOT_CLEARED' then case
                    when old_value = cleared_value then null
                    when not {{ is_owned_by_source }} and (policy = 'clear_on_explicit' or {{ owner_wins }}) then 'kept'
                    else 'clear'
                end
                {#- The destination would rewrite the new value to its current value. #}
                when expected_value = old_value and actual_error is null and not has_unit_mismatch then null
                when {{ owner_wins }} and not {{ is_owned_by_source }} and actual_text is not null then 'kept'
                else 'set'
            end as effect
        from cells
    )

    select
        key, position, effect, old_value, cleared_value,
        case effect when 'set' then expected_value when 'clear' then cleared_value else old_value end as new_value,
        case
            when not {{ is_written }} then null
            when code = 'BLANK_FLAGGED' then case when is_failed_lookup then 'failed_lookup' else 'blank_flagged' end
            when effect = 'set' and {{ sync_contracts.is_null_marker('expected_text') }} and not ({{ sync_contracts._is_allowed_value(fields) }}) then 'null_marker'
            when is_unknown_value then 'unknown_enum'
            when effect is null or effect = 'kept' then null
            when effect = 'set' and (expected_error = 'ambiguous' or actual_error in ('ambiguous', 'contradiction')) then 'ambiguous_format'
            when effect = 'set' and expected_value is null then 'invalid_value'
            when effect = 'set' and write_error is not null then write_error
            when {{ sync_contracts.is_cell_of(fields | selectattr('row.conflict_rule', 'equalto', 'manual_review')) }} and actual_text is not null then 'conflict'
        end as error,
        {{ sync_contracts._compare_versions(pipeline.fields | selectattr('is_version') | list) }} as destination_version
    from effects
{%- endmacro %}

{% macro _is_allowed_value(fields) -%}
    false
    {%- for field in fields if field.allowed %}
    or (position = {{ field.position }} and {{ sync_contracts.is_one_of('lower(expected_text)', field.allowed | map('lower') | list) }})
    {%- endfor %}
{%- endmacro %}

{% macro _compare_versions(fields) -%}
    {%- if fields -%}
    case
        when not {{ sync_contracts.is_cell_of(fields) }} or actual_text is null or expected_text = actual_text then null
        {#- As a number 1.9 is above 1.10, and as a dotted version it is below. #}
        when {{ sync_contracts.is_cell_of(fields | selectattr('type', 'equalto', 'string')) }} and length(expected_text) != length(actual_text)
            and split_part(expected_text, '.', 1) = split_part(actual_text, '.', 1)
            and {{ sync_contracts.matches_regex("expected_text || ' ' || actual_text", '^[0-9]+[.][0-9]+ [0-9]+[.][0-9]+$') }} then 'unknown'
        else case coalesce(
            {{ sync_contracts.parse_number('actual_value', "'.'") }} > {{ sync_contracts.parse_number('expected_value', "'.'") }},
            {{ sync_contracts.parse_timestamp('actual_value') }} > {{ sync_contracts.parse_timestamp('expected_value') }}
        ) when true then 'newer' when false then null else 'unknown' end
    end
    {%- else -%}
    {{ sync_contracts.cast_to_string('null') }}
    {%- endif -%}
{%- endmacro %}
