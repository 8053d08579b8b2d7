{# A post-hook that deletes the rows of `relation` that satisfy `condition`, which refers to the table as `known`. #}
{% macro delete_rows(relation, condition) %}
    {% if not execute or flags.EMPTY %}{{ return('') }}{% endif %}
    {{ return(adapter.dispatch('delete_rows', 'sync_contracts')(relation, condition)) }}
{% endmacro %}

{% macro default__delete_rows(relation, condition) -%}
    delete from {{ relation }} as known where {{ condition }}
{%- endmacro %}

{# Spark's Parquet and Hive tables do not support DELETE. #}
{% macro spark__delete_rows(relation, condition) %}
    {% set rows = 'select * from ' ~ relation ~ ' as known where ' %}
    {% if run_query(rows ~ condition ~ ' limit 1') | length > 0 %}
        {% for sql in sync_contracts.rewrite_table(relation, rows ~ 'not (' ~ condition ~ ')') %}
            {% do run_query(sql) %}
        {% endfor %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
