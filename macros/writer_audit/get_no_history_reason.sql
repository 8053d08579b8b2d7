{% macro get_no_history_reason() %}
    {{ return(
        'There is no history of changes in the last ' ~ sync_contracts.get_config_var('writer_window_days') ~ ' days. Look instead'
        ~ ' at the last-modified user and time, the integration users\' audit logs, and the workflows, syncs and imports'
        ~ ' that set the field.'
    ) }}
{% endmacro %}
