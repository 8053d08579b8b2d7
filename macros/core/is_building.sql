{# False while dbt parses, compiles or writes docs, when upstream tables may not exist. #}
{% macro is_building() %}
    {{ return(execute and flags.WHICH in ('build', 'run', 'test', 'retry')) }}
{% endmacro %}
