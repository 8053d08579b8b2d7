{# Returns the var sync_contracts_<name>, or its default. Every var of the package is listed here. #}
{% macro get_config_var(name) %}
    {% set defaults = {
        'audited_flow': none,
        'feed_models': [],
        'hash_secret_error': none,
        'hash_secret_sql': none,
        'hide_values': false,
        'identity_anchors': [],
        'identity_complete': [],
        'identity_date_order': none,
        'identity_lookback_hours': none,
        'identity_priority': [],
        'identity_sources': [],
        'inputs': {},
        'ipaas_max_age_days': 30,
        'now': none,
        'parts': none,
        'readbacks': [],
        'store_schema': target.schema,
        'write_plans': [],
        'writer_window_days': 90,
    } %}
    {{ return(var('sync_contracts_' ~ name, defaults[name])) }}
{% endmacro %}
