{# `value in (texts)`. DuckDB turns a long `in` into a join, which runs on every row even inside a `case`. #}
{% macro is_one_of(value, texts) %}
    {% set items = [] %}
    {% for text in texts %}{% do items.append(sync_contracts.quote_literal(text)) %}{% endfor %}
    {{ return(adapter.dispatch('is_one_of', 'sync_contracts')(value, items | join(', '))) }}
{% endmacro %}

{% macro default__is_one_of(value, items) %}({{ value }} in ({{ items }})){% endmacro %}
{% macro duckdb__is_one_of(value, items) %}list_contains([{{ items }}], {{ value }}){% endmacro %}
