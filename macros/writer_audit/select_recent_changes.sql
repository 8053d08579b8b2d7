{#
    Selects the changes in the audit window, excluding each record's initial values. HubSpot timestamps those
    up to one second from the record's creation.
#}
{% macro select_recent_changes() %}
    {%- set history = ref('sync_contracts', 'stg_sync__field_history') -%}
    select history.*
    from {{ history.render() }} as history
    left join (
        select object, record_id, min(changed_at) as created_at
        from {{ history }}
        where field = 'created'
        group by object, record_id
    ) as creations on history.object = creations.object and history.record_id = creations.record_id
    where
        history.changed_at >= {{ sync_contracts.get_audit_window_start() }}
        and history.field != 'created'
        and (creations.created_at is null or abs({{ sync_contracts.get_seconds_between('creations.created_at', 'history.changed_at') }}) > 1)
{% endmacro %}

{% macro get_audit_window_start() %}
    {{- sync_contracts.add_seconds(sync_contracts.get_current_timestamp(), -86400 * (sync_contracts.get_config_var('writer_window_days') | int)) -}}
{% endmacro %}
