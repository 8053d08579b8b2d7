{# SQL that is true for the R10 check of a flow with a plan. The plan checks R10, so a read-back's NOT CHECKED row is ignored. #}
{% macro is_guarded_by_plan(rule_id, flow_id) -%}
    {%- set flows = [] -%}
    {%- for name, flow in sync_contracts.get_flow_models().items() if name in sync_contracts.get_config_var('write_plans') -%}
        {%- do flows.append(sync_contracts.quote_literal(flow | trim)) -%}
    {%- endfor -%}
    coalesce({{ rule_id }} = 'R10' and {{ flow_id }} in ({{ (flows or ["''"]) | join(', ') }}), false)
{%- endmacro %}

{# Returns the models that call write_plan and are not in sync_contracts_write_plans, so their held writes would be unreported. #}
{% macro list_unlisted_plans() %}
    {% set names = [] %}
    {% for node in (graph.nodes.values() if execute else []) if node.resource_type == 'model' %}
        {% if 'macro.sync_contracts.write_plan' in node.depends_on.macros and node.name not in sync_contracts.get_config_var('write_plans') %}
            {% do names.append(node.name) %}
        {% endif %}
    {% endfor %}
    {{ return(names | sort) }}
{% endmacro %}
