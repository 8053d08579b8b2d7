{# Returns the lowercase system names in the var sync_contracts_identity_<var_suffix>. #}
{% macro get_identity_systems(var_suffix) %}
    {% set systems = sync_contracts.get_config_var('identity_' ~ var_suffix) %}
    {{ return(([systems] if systems is string else systems) | map('string') | map('trim') | map('lower') | unique | list) }}
{% endmacro %}

{# Returns SQL for the 1-based index of `system` in the concatenated lists that `var_suffixes` names, or null if it is absent. #}
{% macro get_system_rank(system, var_suffixes) -%}
    {%- set systems = [] -%}
    {%- for var_suffix in var_suffixes %}{% do systems.extend(sync_contracts.get_identity_systems(var_suffix)) %}{% endfor -%}
    case
        {%- for name in systems %} when {{ system }} = {{ sync_contracts.quote_literal(name) }} then {{ loop.index }}{% endfor %}
        when false then 0
    end
{%- endmacro %}
