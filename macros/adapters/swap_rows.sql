{#
    A post-hook that atomically deletes the rows of `relation` whose `column` is in the query `keys`, and inserts the
    query `rows`. Neither query may read `relation`.
#}
{% macro swap_rows(relation, column, keys, rows=none) %}
    {% if not execute or flags.EMPTY %}{{ return('') }}{% endif %}
    {{ return(adapter.dispatch('swap_rows', 'sync_contracts')(relation, column, keys, rows)) }}
{% endmacro %}

{% macro default__swap_rows(relation, column, keys, rows) -%}
    delete from {{ relation }} where {{ column }} in ({{ keys }})
    {%- if rows %}; insert into {{ relation }} {{ rows }}{% endif %}
{%- endmacro %}

{# Spark's Parquet and Hive tables do not support DELETE. #}
{% macro spark__swap_rows(relation, column, keys, rows) %}
    {% set next_rows -%}
        select * from {{ relation }} as stored
        left anti join ({{ keys }}) as deleted_keys (deleted_key) on stored.{{ column }} = deleted_keys.deleted_key
        {% if rows %}union all {{ rows }}{% endif %}
    {%- endset %}
    {% if run_query(keys ~ ' limit 1') | length > 0 %}
        {% for sql in sync_contracts.rewrite_table(relation, next_rows) %}{% do run_query(sql) %}{% endfor %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
