{# SQL that is true if `text` has a non-whitespace character, and false or null otherwise. Testing the first character avoids most trims. #}
{% macro is_nonblank(text) -%}
    case when {{ sync_contracts.starts_in_range(text, '!', '~') }} then true else {{ sync_contracts.trim_text(text) }} != '' end
{%- endmacro %}

{# SQL for `text` untrimmed, or null if it is blank. #}
{% macro nullif_blank(text) -%}
    case when {{ sync_contracts.is_nonblank(text) }} then {{ text }} end
{%- endmacro %}

{% macro trim_to_null(value) -%}
    nullif({{ sync_contracts.trim_text(sync_contracts.cast_to_string(value)) }}, '')
{%- endmacro %}
