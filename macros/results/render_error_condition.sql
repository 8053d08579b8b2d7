{# Returns an `error_if` that lets one test either warn or fail. dbt appends it to the test's count(*). #}
{% macro render_error_condition() %}
    {{ return("> 0 and count(case when status = 'FAIL' then 1 end) > 0") }}
{% endmacro %}
