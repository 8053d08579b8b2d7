{#- Returns `text`, or null if it is a placeholder. A seed cannot contain '' or 'null', so both are added here. -#}
{% macro nullify_placeholder(text) -%}
    {%- set placeholders = ['', 'null'] + sync_contracts.read_word_list('placeholders') -%}
    case when {{ text }} not in {{ sync_contracts.render_word_list(placeholders) }} then {{ text }} end
{%- endmacro %}
