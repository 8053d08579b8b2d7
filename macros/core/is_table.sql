{# Whether `node` is a table after its hooks. sync_checks is a view only if the root project overrides materializations. #}
{% macro is_table(node) %}
    {% set checks = graph.nodes.get('model.sync_contracts.sync_checks') %}
    {% set overridden = node.package_name == 'sync_contracts' and checks and checks.config.materialized == 'view' %}
    {{ return(node.config.materialized in (['table', 'view'] if overridden else ['table'])) }}
{% endmacro %}
