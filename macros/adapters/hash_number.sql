{# A 64-bit hash, for grouping within one query. It differs between engines and releases: never store it. #}
{% macro hash_number(values) %}
    {{ return(adapter.dispatch('hash_number', 'sync_contracts')(values | join(', '))) }}
{% endmacro %}

{% macro default__hash_number(values) %}hash(row({{ values }})){% endmacro %}
{% macro postgres__hash_number(values) %}hashtextextended(concat_ws('|', {{ values }}), 0){% endmacro %}
{% macro spark__hash_number(values) %}xxhash64({{ values }}){% endmacro %}
