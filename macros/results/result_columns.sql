{#
    All features produce result rows with one schema, so they share one union, waiver join and gate. Each
    macro in this file renders a complete select list, and its arguments are SQL expressions.
#}
{% macro render_finding_columns(
    rule_id, severity, subject, message, code=none, flow_id='null', field='null',
    expected='null', actual='null', personal='false', cause='null', file='null', record_ids='null'
) %}
    {{- sync_contracts._render_result_columns('finding', {
        'rule_id': rule_id,
        'code': code or rule_id,
        'severity': severity,
        'flow_id': sync_contracts.redact_emails(flow_id),
        'subject': sync_contracts.redact_emails(subject),
        'field': sync_contracts.redact_emails(field),
        'expected': sync_contracts.redact_value(expected, personal),
        'actual': sync_contracts.redact_value(actual, personal),
        'cause': cause,
        'message': sync_contracts.redact_emails(message),
        'file': file,
        'record_ids': sync_contracts.redact_emails(record_ids),
    }) -}}
{% endmacro %}

{#
    Renders the coverage of `rule_id`, or of one `code` or `field` of it. A non-null `reason` makes the check
    NOT CHECKED. `skipped` counts the rows in scope that were not compared, and `skip_reason` explains them.
    The examined rows still determine the status.
#}
{% macro render_check_columns(
    rule_id, examined, flow_id='null', reason='null', field='null', file='null', code='null', skipped='0', skip_reason='null'
) %}
    {{- sync_contracts._render_result_columns('check', {
        'rule_id': rule_id,
        'flow_id': sync_contracts.redact_emails(flow_id),
        'field': sync_contracts.redact_emails(field),
        'file': file,
        'code': code,
        'reason': sync_contracts.redact_emails(reason),
        'message': sync_contracts.redact_emails(skip_reason),
    }, examined, skipped) -}}
{% endmacro %}

{# A subject that was not compared in this run, so history keeps its findings open. A null `rule_id` means every read-back rule. #}
{% macro render_skipped_subject_columns(flow_id, subject, rule_id='null') %}
    {{- sync_contracts._render_result_columns('skipped_subject', {
        'rule_id': rule_id, 'flow_id': sync_contracts.redact_emails(flow_id), 'subject': sync_contracts.redact_emails(subject),
    }) -}}
{% endmacro %}

{# Renders a row of sync_summary: the count `total`, labelled `name`. #}
{% macro render_summary_columns(name, total, flow_id='null') %}
    {{- sync_contracts._render_result_columns('summary', {'code': sync_contracts.redact_emails(name), 'flow_id': sync_contracts.redact_emails(flow_id)}, total) -}}
{% endmacro %}

{# Renders an invalid-input error. The post-hook raise_error_rows stops the run with `message`. #}
{% macro render_error_columns(message) %}
    {{- sync_contracts._render_result_columns('error', {'message': sync_contracts.redact_emails(message)}) -}}
{% endmacro %}

{% macro _render_result_columns(row_type, values, examined='null', skipped='null') %}
    {%- set text = sync_contracts.get_string_type() -%}
    cast('{{ row_type }}' as {{ text }}) as row_type,
    {%- for column in [
        'rule_id', 'code', 'severity', 'flow_id', 'subject', 'field', 'expected', 'actual',
        'cause', 'message', 'file', 'record_ids', 'reason',
    ] %}
    cast({{ values.get(column, 'null') }} as {{ text }}) as {{ column }},
    {%- endfor %}
    cast({{ examined }} as bigint) as examined,
    cast({{ skipped }} as bigint) as skipped,
    {{ sync_contracts.get_current_timestamp() }} as checked_at
{%- endmacro %}
