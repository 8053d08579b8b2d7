{#
    Renders a row for a rule that does not apply to `flow_id` or `file`. It produces no check, but history
    ends the rule's previous findings, and WV01 reports its waivers as unused.
#}
{% macro render_not_applicable_columns(rule_id, flow_id='null', file='null') %}
    {{- sync_contracts._render_result_columns('not_applicable', {
        'rule_id': rule_id, 'flow_id': sync_contracts.redact_emails(flow_id), 'file': file,
    }) -}}
{% endmacro %}
