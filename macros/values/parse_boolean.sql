{# SQL that parses `value` as a boolean, or null if it is not one. #}
{% macro parse_boolean(value) -%}
    {%- call sync_contracts.let('_trimmed', sync_contracts.trim_text(value)) -%}
        {{ sync_contracts.parse_trimmed_boolean('_trimmed') }}
    {%- endcall -%}
{%- endmacro %}

{# parse_boolean for a string that is already trimmed. #}
{% macro parse_trimmed_boolean(trimmed_text) -%}
    case
        when {{ sync_contracts.is_one_of('lower(' ~ trimmed_text ~ ')', ['true', 't', 'yes', 'y', '1']) }} then true
        when {{ sync_contracts.is_one_of('lower(' ~ trimmed_text ~ ')', ['false', 'f', 'no', 'n', '0']) }} then false
    end
{%- endmacro %}
