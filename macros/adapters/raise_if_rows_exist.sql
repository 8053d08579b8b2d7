{# A post-hook that raises an error with the `message` column of `query`, if it returns a row. #}
{% macro raise_if_rows_exist(query) %}
    {% if not execute or flags.EMPTY %}{{ return('') }}{% endif %}
    {% for row in run_query('select message from (' ~ query ~ ') as errors order by message limit 1') %}
        {{ sync_contracts.raise_error(row[0]) }}
    {% endfor %}
    {{ return('') }}
{% endmacro %}
