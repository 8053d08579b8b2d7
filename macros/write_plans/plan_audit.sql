{% macro get_plan_audit_relation(plan) %}
    {{ return(plan.incorporate(path={'identifier': plan.identifier ~ '__audit'})) }}
{% endmacro %}

{# A complete model for the command: the result rows of the crosswalk's audit in the plan `plan_name`. #}
{% macro select_plan_audit(plan_name) -%}
    select * from {{ sync_contracts.get_plan_audit_relation(ref(plan_name)) }}
{%- endmacro %}
