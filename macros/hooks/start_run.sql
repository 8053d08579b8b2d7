{% macro start_run() %}
    {% if not sync_contracts.is_building() or flags.WHICH == 'test' %}{{ return('') }}{% endif %}
    {% set flow_model_names = sync_contracts.get_config_var('readbacks') + sync_contracts.get_config_var('write_plans') %}
    {% set result_model_names = sync_contracts.get_result_models() + ['sync_findings', 'sync_checks', 'sync_summary', 'sync_flow_status', 'sync_gate'] %}
    {% set stale_nodes = [] %}
    {% for node in graph.nodes.values() if node.resource_type == 'model' %}
        {% set is_package_model = node.package_name == 'sync_contracts' %}
        {% if (node.name in flow_model_names or (is_package_model and node.name in result_model_names)) and node.unique_id in selected_resources %}
            {% do stale_nodes.append(node) %}
        {% endif %}
    {% endfor %}
    {# Rebuilding a read-back or plan without sync_gate makes the existing sync_gate table stale. #}
    {% set gate = graph.nodes.get('model.sync_contracts.sync_gate') %}
    {% set invalidates_gate = gate and gate not in stale_nodes and stale_nodes | selectattr('name', 'in', flow_model_names) | list %}
    {% do sync_contracts._drop_results(stale_nodes + ([gate] if invalidates_gate else [])) %}
    {% if stale_nodes or selected_resources | select('in', sync_contracts._get_package_models()) | list %}
        {% do sync_contracts._check_materializations() %}
        {% do sync_contracts.require_lossless_seed_loader() %}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{% macro _get_package_models() %}
    {% set models = {} %}
    {% for node_id, node in graph.nodes.items() if node_id.startswith('model.sync_contracts.') %}
        {% do models.update({node_id: node}) %}
    {% endfor %}
    {{ return(models) }}
{% endmacro %}

{#
    Raises on an unsupported materialization: an incremental model would retain ended findings, and an
    ephemeral sync_gate is never built.
#}
{% macro _check_materializations() %}
    {% set models = sync_contracts._get_package_models() %}
    {% set gate = models.get('model.sync_contracts.sync_gate') %}
    {% if gate and gate.config.materialized == 'ephemeral' %}
        {{ sync_contracts.raise_materialization_error(gate, 'table') }}
    {% endif %}
    {% for node in models.values() if node.config.materialized not in ('table', 'view', 'ephemeral') %}
        {{ sync_contracts.raise_materialization_error(node, 'table or view') }}
    {% endfor %}
{% endmacro %}

{# Drops the relations of `nodes` before the run, so that a failed or killed run leaves no stale results. #}
{% macro _drop_results(nodes) %}
    {% for node in nodes %}
        {% set relation = adapter.get_relation(node.database, node.schema, node.alias) %}
        {% if relation %}
            {% do adapter.drop_relation(relation) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
