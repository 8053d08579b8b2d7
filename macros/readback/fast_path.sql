{#
    SQL that is true if two texts of an owned field cannot give a finding, and false or null if they need
    the full comparison. It runs on every cell, so it has only cheap tests.
#}
{% macro is_fast_path_match(field, expected, actual) -%}
    {%- set starts_with_digit_or_capital = sync_contracts.starts_in_range(expected, '$', 'Z') -%}
    {%- set is_allowed_macro = field.type and field.get('is_allowed_macro') -%}
    case
        {%- if field.has_format_conflict %}
        when {{ sync_contracts.depends_on_format(field.format_kind, expected) }} then false
        {%- endif %}
        {%- if not is_allowed_macro %}
        when {{ expected }} = {{ actual }} and {{ starts_with_digit_or_capital }} then true
        {%- endif %}
        when {{ expected }} is null or {{ expected }} = '' then {{ sync_contracts._is_blank_accepted(field, actual ~ " != ''") }}
        {%- if is_allowed_macro %}
        when not {{ sync_contracts[is_allowed_macro](field, expected) }} then false
        {%- else %}
        {#- The text may be only whitespace, a spreadsheet error or the clear marker. #}
        when not ({{ starts_with_digit_or_capital }} or {{ sync_contracts.starts_in_range(expected, ']', '~') }}) and ascii({{ expected }}) <= 160 then false
        {%- endif %}
        when {{ expected }} = {{ actual }} then true
        else {{ sync_contracts[field.definition.fast_match](field, expected, actual) if 'fast_match' in field.definition else 'false' }}
    end
{%- endmacro %}

{# The same test for the field's columns in the relations `expected` and `destination`. Columns of one type are not cast to text. #}
{% macro is_fast_path_column_match(field) -%}
    {%- set expected, actual = 'expected.value_' ~ field.position, 'destination.value_' ~ field.position -%}
    {%- if field.expected.dtype == field.destination.dtype and field.expected.family not in ('text', 'other') and not field.get('is_allowed_macro') -%}
        case
            when {{ expected }} is null then {{ sync_contracts._is_blank_accepted(field, actual ~ ' is not null') }}
            else {{ expected }} = {{ actual }}
        end
    {%- else -%}
        {{ sync_contracts.is_fast_path_match(field, sync_contracts.cast_column_to_string(field.expected, expected), sync_contracts.cast_column_to_string(field.destination, actual)) }}
    {%- endif -%}
    {%- if field.unit_columns %}
    and expected.unit_{{ field.position }} is not distinct from destination.unit_{{ field.position }}
    {%- endif -%}
{%- endmacro %}

{% macro _is_blank_accepted(field, may_be_filled) %}
    {% if field.policy in ('clear', 'unmapped') %}{{ return('not coalesce(' ~ may_be_filled ~ ', false)') }}{% endif %}
    {{ return('false' if field.policy == 'skip_and_flag' or field.baseline else 'true') }}
{% endmacro %}
