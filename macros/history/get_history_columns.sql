{#
    Returns the column types of the state table `name`, in format 1. Both tables are append-only, so a killed
    run cannot lose rows on any engine. A change to a column requires a new format_version and an update to
    docs/history.md.
#}
{% macro get_history_columns(name) %}
    {% set text, timestamp = sync_contracts.get_string_type(), sync_contracts.get_timestamp_type() %}
    {{ return({
        'finding_events': {
            'format_version': 'integer',
            'revision': 'bigint',
            'opened_in': 'bigint',
            'state': text,
            'finding_id': text,
            'rule_id': text,
            'code': text,
            'severity': text,
            'flow_id': text,
            'subject': text,
            'field': text,
            'file': text,
            'cause': text,
            'message': text,
            'record_ids': text,
            'waived': 'boolean',
            'first_seen': timestamp,
            'last_seen': timestamp,
            'ended_at': timestamp,
        },
        'runs': {
            'format_version': 'integer',
            'run_at': timestamp,
            'flow_id': text,
            'rule_id': text,
            'status': text,
            'checks': 'bigint',
            'findings': 'bigint',
            'checked_at': timestamp,
            'read_back_at': timestamp,
        },
    }[name]) }}
{% endmacro %}

{# Renders the finding columns of an event in `alias`, excluding its state and timestamps. #}
{% macro render_finding_attributes(alias) %}
    {%- for column in [
        'finding_id', 'rule_id', 'code', 'severity', 'flow_id', 'subject', 'field', 'file',
        'cause', 'message', 'record_ids', 'waived',
    ] %}{{ alias }}.{{ column }}{{ ', ' if not loop.last }}{% endfor -%}
{% endmacro %}
