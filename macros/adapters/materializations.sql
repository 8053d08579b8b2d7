{#
    The materialization of an intermediate model. On DuckDB a CTE is several times faster than a table. The other
    engines' planners need table statistics.
#}
{% macro get_intermediate_materialization() %}
    {{ return('ephemeral' if target.type == 'duckdb' else 'table') }}
{% endmacro %}

{# The materialization of a model that several others read once each. Spark would plan an ephemeral one again for each. #}
{% macro get_shared_materialization() %}
    {{ return('table' if target.type == 'spark' else 'ephemeral') }}
{% endmacro %}
