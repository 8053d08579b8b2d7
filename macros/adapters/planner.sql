{# The pre-hook of every model. Its settings last until the model's transaction ends, so they cover the post-hooks too. #}
{% macro tune_session() %}{{ return(adapter.dispatch('tune_session', 'sync_contracts')()) }}{% endmacro %}
{% macro default__tune_session() %}{% endmacro %}

{#
    Postgres has no statistics for a CTE, and often estimates one row. A nested loop is then quadratic,
    and so is a merge join on a subset of the keys, or a reordered join on a column with few values.
    Hash joins in the written order are linear whatever the estimate.
    JIT compilation of the long expressions takes seconds and saves none.
#}
{% macro postgres__tune_session() -%}
    set local jit = off; set local enable_nestloop = off; set local enable_mergejoin = off;
    set local join_collapse_limit = 1; set local from_collapse_limit = 1
{%- endmacro %}

{# Constraint propagation derives a filter for every combination of column aliases, and exhausts the driver's memory. #}
{% macro spark__tune_session() %}set spark.sql.constraintPropagation.enabled = false{% endmacro %}

{# A post-hook that analyzes the model, because the next model reads it before autovacuum would. #}
{% macro refresh_statistics() %}{{ return(adapter.dispatch('refresh_statistics', 'sync_contracts')()) }}{% endmacro %}
{% macro default__refresh_statistics() %}{% endmacro %}
{% macro postgres__refresh_statistics() -%}
    {%- if execute and sync_contracts.is_table(model) %}analyze {{ this }}{% endif -%}
{%- endmacro %}

{#
    A left join for a view or a test, which runs without tune_session. Postgres never runs a full join as a
    nested loop. The query must drop the rows that have no left side with a condition on coalesce(...):
    a condition that is null for those rows would let Postgres reduce it to a left join.
#}
{% macro render_hash_left_join() %}{{ return(adapter.dispatch('render_hash_left_join', 'sync_contracts')()) }}{% endmacro %}
{% macro default__render_hash_left_join() %}{{ return('left join') }}{% endmacro %}
{% macro postgres__render_hash_left_join() %}{{ return('full join') }}{% endmacro %}

{#
    Follows `as` in a one-row CTE that aggregates a large input and is cross joined. A cross join is always a
    nested loop, and Postgres would run the aggregate again for each row of a side that it estimates at one row.
#}
{% macro render_materialized_hint() %}{{ return(adapter.dispatch('render_materialized_hint', 'sync_contracts')()) }}{% endmacro %}
{% macro default__render_materialized_hint() %}{{ return('') }}{% endmacro %}
{% macro postgres__render_materialized_hint() %}{{ return('materialized ') }}{% endmacro %}

{# The materialization of an output that has joins. A view on Postgres would be planned without tune_session. #}
{% macro get_joined_output_materialization() %}
    {{ return(adapter.dispatch('get_joined_output_materialization', 'sync_contracts')()) }}
{% endmacro %}
{% macro default__get_joined_output_materialization() %}{{ return('view') }}{% endmacro %}
{% macro postgres__get_joined_output_materialization() %}{{ return('table') }}{% endmacro %}

{# The post-hook after a large write to a state table that the same run then reads. #}
{% macro analyze_table(relation) %}{{ return(adapter.dispatch('analyze_table', 'sync_contracts')(relation)) }}{% endmacro %}
{% macro default__analyze_table(relation) %}{% endmacro %}
{% macro postgres__analyze_table(relation) %}analyze {{ relation }}{% endmacro %}
