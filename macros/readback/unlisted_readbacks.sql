{# The models that call the read-back macro and are not in the var, so that nothing would read their findings. #}
{% macro unlisted_readbacks() %}
    {% set names = [] %}
    {% for node in (graph.nodes.values() if execute else []) if node.resource_type == 'model' %}
        {% if 'macro.sync_contracts.readback' in node.depends_on.macros and node.name not in sync_contracts.get_config_var('readbacks') %}
            {% do names.append(node.name) %}
        {% endif %}
    {% endfor %}
    {{ return(names | sort) }}
{% endmacro %}
