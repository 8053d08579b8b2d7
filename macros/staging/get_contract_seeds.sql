{# Returns the graph nodes of the user's contract seeds. #}
{% macro get_contract_seeds() %}
    {% set seeds = [] %}
    {% for name in ['flow_inventory', 'field_map', 'test_plan', 'attestations', 'waivers', 'vendor_facts', 'approvals', 'crosswalk', 'ipaas_results'] %}
        {% set input_name = sync_contracts.get_config_var('inputs').get(name, name) %}
        {% do seeds.append(graph.nodes.get('seed.' ~ project_name ~ '.' ~ input_name)) %}
    {% endfor %}
    {{ return(seeds | select | list) }}
{% endmacro %}

{#
    Returns the contract seeds, and the seeds that only read-backs and plans reference. No other model depends
    on their column types, so they can be loaded as text.
#}
{% macro get_text_seeds() %}
    {% set flow_model_names = sync_contracts.get_config_var('readbacks') + sync_contracts.get_config_var('write_plans') %}
    {% set flow_model_parents, other_parents = [], [] %}
    {% for node in graph.nodes.values() if node.resource_type in ('model', 'snapshot') %}
        {% do (flow_model_parents if node.name in flow_model_names else other_parents).extend(node.depends_on.nodes) %}
    {% endfor %}
    {% set seeds = sync_contracts.get_contract_seeds() %}
    {% for node_id in flow_model_parents | unique if node_id.startswith('seed.') and node_id not in other_parents and graph.nodes[node_id] not in seeds %}
        {% do seeds.append(graph.nodes[node_id]) %}
    {% endfor %}
    {{ return(seeds) }}
{% endmacro %}
