{# A post-hook that runs `statements` while `condition_query` returns a row. Spark has no recursive CTEs. #}
{% macro repeat_while(condition_query, statements, max_iterations) %}
    {% if not execute %}{{ return('') }}{% endif %}
    {{ return(adapter.dispatch('repeat_while', 'sync_contracts')(condition_query, statements, max_iterations)) }}
{% endmacro %}

{% macro default__repeat_while(condition_query, statements, max_iterations) %}
    {% for _ in range(max_iterations) %}
        {% if run_query(condition_query) | length == 0 %}{{ return('') }}{% endif %}
        {% for sql in statements %}{% do run_query(sql) %}{% endfor %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}
