{# Whether the first character of `text` is between the ASCII characters `low` and `high`. #}
{% macro starts_in_range(text, low, high) %}{{ return(adapter.dispatch('starts_in_range', 'sync_contracts')(text, low, high)) }}{% endmacro %}

{% macro default__starts_in_range(text, low, high) -%}
    (ascii({{ text }}) between ascii('{{ low }}') and ascii('{{ high }}'))
{%- endmacro %}

{# DuckDB's ascii() reads the whole text. #}
{% macro duckdb__starts_in_range(text, low, high) -%}
    ({{ text }} >= '{{ low }}' and {{ text }} < chr(ascii('{{ high }}') + 1))
{%- endmacro %}
