{% macro is_example_project() %}
    {{ return(project_name == 'sync_contracts') }}
{% endmacro %}
