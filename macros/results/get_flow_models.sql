{# Returns the flow_id of each read-back and write plan model, by model name. #}
{% macro get_flow_models() %}
    {% set models = {} %}
    {% for node in (graph.nodes.values() if execute else []) if node.resource_type == 'model' %}
        {% set flow_id = node.config.meta.get('sync_contracts_flow') %}
        {% if flow_id %}{% do models.update({node.name: flow_id | lower}) %}{% endif %}
    {% endfor %}
    {{ return(models) }}
{% endmacro %}
