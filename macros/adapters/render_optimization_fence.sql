{# Ends a CTE with expensive columns. Postgres would otherwise inline them and evaluate each at every reference. #}
{% macro render_optimization_fence() %}{{ return(adapter.dispatch('render_optimization_fence', 'sync_contracts')()) }}{% endmacro %}
{% macro default__render_optimization_fence() %}{% endmacro %}
{% macro postgres__render_optimization_fence() %}offset 0{% endmacro %}
