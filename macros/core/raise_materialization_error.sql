{% macro raise_materialization_error(node, expected) %}
    {{ sync_contracts.raise_error(
        node.name ~ ' must be a ' ~ expected ~ ', and your dbt_project.yml makes it ' ~ node.config.materialized
        ~ '. Move that +materialized under your own project name, ' ~ project_name ~ ':.'
    ) }}
{% endmacro %}
