{# Converts `value` to snake case: `Fivetran Activations` becomes fivetran_activations. #}
{% macro normalize_tool_name(value) -%}
    {{ sync_contracts.regex_replace('lower(' ~ value ~ ')', '[ -]+', '_') }}
{%- endmacro %}
