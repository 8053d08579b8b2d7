{# Every identity model sets `enabled` from this, because dbt_project.yml cannot read the root project's vars. #}
{% macro is_identity_enabled() %}
    {{ return(sync_contracts.get_config_var('identity_sources') | length > 0) }}
{% endmacro %}
