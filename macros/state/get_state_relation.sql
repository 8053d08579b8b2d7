{#
    A state table must outlive every run. dbt does not manage it, so neither
    --full-refresh nor a host's +materialized can reach it, and hooks write it in one statement.
    The call to source() adds the lineage edge, and lets a unit test mock the table. Its relation is not used
    otherwise, because it ignores the project's quoting, and --empty would hide the stored rows.
#}
{% macro get_state_relation(name) %}
    {% set declared_relation = source('sync_state', name) %}
    {% if declared_relation.is_cte %}{{ return(declared_relation) }}{% endif %}
    {{ return(api.Relation.create(
        database=sync_contracts.get_target_database(),
        schema=sync_contracts.get_config_var('store_schema'),
        identifier='sync_store__' ~ name,
    )) }}
{% endmacro %}

{# The pre-hook of the first model to read a state table. `columns` maps each name to its type. #}
{% macro create_state_table(name, columns) %}
    {%- set relation = sync_contracts.get_state_relation(name) -%}
    {%- if execute and relation.schema != this.schema %}{% do adapter.create_schema(relation) %}{% endif -%}
    create table if not exists {{ relation }} (
        {%- for column, type in columns.items() %}
        {{ column }} {{ type }}{{ ',' if not loop.last }}
        {%- endfor %}
    )
{% endmacro %}

{# The post-hook of the model that holds a state table's new rows. --empty writes nothing. #}
{% macro append_to_state_table(name, columns) %}
    {%- if not flags.EMPTY -%}
        insert into {{ sync_contracts.get_state_relation(name) }} ({{ columns | join(', ') }})
        select {{ columns | join(', ') }} from {{ this }}
    {%- endif -%}
{% endmacro %}
