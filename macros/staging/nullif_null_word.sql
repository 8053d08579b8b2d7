{# dbt's seed loader converts the text `null` to NULL on some engines, so `cell` is converted on all of them. #}
{% macro nullif_null_word(cell) -%}
    case when lower({{ cell }}) != 'null' then {{ cell }} end
{%- endmacro %}
