{# The findings about the read-back as a whole, each with its count, in raw_finding_columns. Omitted if there is none. #}
{% macro select_flow_findings(pipeline, stages) -%}
    {%- set counts, key_name, findings = pipeline.counts, pipeline.expected.key.name, [] -%}
    {%- if counts.expected_blank_key and counts.expected_keyed -%}
        {%- do findings.append(('SOURCE_KEY_BLANK', 'FAIL', key_name, counts.expected_blank_key,
            counts.expected_blank_key ~ ' of the expected rows had no key, so no record can be found for them: fill it in at the source.')) -%}
    {%- endif -%}
    {%- if counts.mixed_id_keys -%}
        {%- do findings.append(('MIXED_SF_ID', 'WARN', key_name, counts.mixed_id_keys,
            counts.mixed_id_keys ~ ' of the keys matched only as another form of a Salesforce ID: use the 18-character form on both sides.')) -%}
    {%- endif -%}
    {%- if sync_contracts.has_removal_policy(pipeline) and counts.expected_keyed
        and sync_contracts.has_rows('(select 1 as one)', sync_contracts.exceeds_removal_limit(counts.removals, counts.live_keyed_rows)) -%}
        {%- do findings.append(('REMOVAL_GUARD', 'FAIL', pipeline.flow_id, counts.removals,
            counts.removals ~ ' of ' ~ counts.live_keyed_rows
            ~ ' live records would be removed, which is over 10% or 1,000: check that the source is complete before any is.')) -%}
    {%- endif -%}
    {%- if counts.overdue_keys -%}
        {%- do findings.append(('STALE_DESTINATION', 'FAIL', pipeline.flow_id or key_name, counts.overdue_keys,
            counts.overdue_keys ~ ' of the expected rows changed more than a reconciliation cadence ago, and the export still '
            ~ 'lacks the change: check that the export or its loader still runs, and then the sync.')) -%}
    {%- elif sync_contracts.is_destination_stale(pipeline) -%}
        {%- do findings.append(('STALE_DESTINATION', 'WARN', pipeline.flow_id or key_name, none,
            'The export is older than the reconciliation cadence, so it may not show the destination as it is now: export it again.')) -%}
    {%- endif -%}
    {%- for code, severity, subject, count, message in findings %}
    {{ 'union all' if not loop.first }}
    select {{ sync_contracts.raw_finding_columns(
        sync_contracts.quote_literal(code), severity=sync_contracts.quote_literal(severity), subject=sync_contracts.quote_literal(subject),
        actual=sync_contracts.quote_literal(count), message=sync_contracts.quote_literal(message),
    ) }}
    {%- endfor -%}
{%- endmacro %}
