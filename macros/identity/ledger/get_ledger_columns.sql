{# The format of sync_store__identity_ledger, which docs/identity.md specifies. Increment the version if the columns change. #}
{% macro get_ledger_version() %}{{ return(1) }}{% endmacro %}

{% macro get_ledger_columns() %}
    {% set string_type, timestamp_type = sync_contracts.get_string_type(), sync_contracts.get_timestamp_type() %}
    {{ return({
        'format_version': 'integer',
        'event_number': 'bigint',
        'run_end': 'bigint',
        'recorded_at': timestamp_type,
        'event': string_type,
        'record_key': string_type,
        'other_key': string_type,
        'canonical_id': string_type,
        'previous_id': string_type,
        'method': string_type,
        'decision_id': string_type,
        'decided_by': string_type,
        'decided_at': timestamp_type,
    }) }}
{% endmacro %}

{% macro create_ledger_table() %}
    {{- sync_contracts.create_state_table('identity_ledger', sync_contracts.get_ledger_columns()) -}}
{% endmacro %}
