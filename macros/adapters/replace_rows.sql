{# Atomically replaces the rows of `relation` with those of `query`, which must not read `relation`. #}
{% macro replace_rows(relation, query) %}
    {{ return(adapter.dispatch('replace_rows', 'sync_contracts')(relation, query)) }}
{% endmacro %}

{% macro default__replace_rows(relation, query) -%}
    delete from {{ relation }}; insert into {{ relation }} {{ query }}
{%- endmacro %}

{% macro spark__replace_rows(relation, query) -%}
    insert overwrite {{ relation }} {{ query }}
{%- endmacro %}
