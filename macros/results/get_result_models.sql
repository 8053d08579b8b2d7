{# Returns the names of the models that produce result rows. A command limits them with sync_contracts_parts. #}
{% macro get_result_models() %}
    {% if sync_contracts.get_config_var('parts') %}{{ return(sync_contracts.get_config_var('parts')) }}{% endif %}
    {% set parts = [
        'sync_catalogue_results',
        'sync_lint_results',
        'sync_readback_results',
        'sync_plan_results',
        'sync_crosswalk_results',
        'sync_writer_results',
        'sync_freshness_results',
        'sync_feed_results',
        'sync_history_results',
        'sync_ipaas_results',
    ] + (['sync_identity_results', 'sync_crosswalk_identity_results'] if sync_contracts.is_identity_enabled() else []) %}
    {{ return(parts) }}
{% endmacro %}
