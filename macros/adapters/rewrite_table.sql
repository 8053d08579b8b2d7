{# Returns the statements that replace the rows of `relation` with those of `query`, which may read `relation`. #}
{% macro rewrite_table(relation, query) %}
    {{ return(adapter.dispatch('rewrite_table', 'sync_contracts')(relation, query)) }}
{% endmacro %}

{% macro default__rewrite_table(relation, query) %}
    {% set staging_table = relation.incorporate(path={'identifier': relation.identifier ~ '__next'}) %}
    {{ return([
        'drop table if exists ' ~ staging_table,
        'create table ' ~ staging_table ~ ' as ' ~ query,
        sync_contracts.replace_rows(relation, 'select * from ' ~ staging_table),
        'drop table ' ~ staging_table,
    ]) }}
{% endmacro %}

{% macro postgres__rewrite_table(relation, query) %}
    {{ return(sync_contracts.default__rewrite_table(relation, query) + ['analyze ' ~ relation]) }}
{% endmacro %}

{% macro duckdb__rewrite_table(relation, query) %}
    {{ return(['create or replace table ' ~ relation ~ ' as ' ~ query]) }}
{% endmacro %}
