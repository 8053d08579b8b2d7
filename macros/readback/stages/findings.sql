{# Every finding in finding_columns, with its personal values redacted. #}
{% macro select_findings(pipeline, stages) -%}
    with raw_findings as (
        {%- for name in ('key_findings', 'cell_findings', 'flow_findings') if stages[name] %}
        {{ 'union all' if not loop.first }}
        select * from {{ stages[name] }} as {{ name }}
        {%- endfor %}
    ),

    described_findings as (
        select
            codes.rule_id,
            raw_findings.code,
            coalesce(raw_findings.severity, codes.severity) as severity,
            coalesce(raw_findings.subject, {{ sync_contracts.render_subject(pipeline, 'raw_findings.key', 'raw_findings.record_id') }}) as subject,
            raw_findings.field,
            raw_findings.expected,
            raw_findings.actual,
            raw_findings.is_personal,
            raw_findings.cause,
            coalesce(raw_findings.message, codes.message) as message,
            {{ sync_contracts.cast_to_string('null') if pipeline.hides_ids else 'raw_findings.record_ids' }} as record_ids
        from raw_findings
        inner join (values
            {%- for code, (rule_id, severity, message) in sync_contracts.get_readback_codes(pipeline).items() %}
            ('{{ code }}', '{{ rule_id }}', '{{ severity }}', {{ sync_contracts.quote_literal(message) }}){{ ',' if not loop.last }}
            {%- endfor %}
        ) as codes (code, rule_id, severity, message) on raw_findings.code = codes.code
    )

    select {{ sync_contracts.render_finding_columns(
        rule_id='rule_id', code='code', severity='severity', flow_id=pipeline.flow_sql, subject='subject', field='field',
        expected='expected', actual='actual', personal='true' if pipeline.hides_values else 'is_personal',
        cause='cause', message='message', record_ids='record_ids',
    ) }}
    from described_findings
{%- endmacro %}

{# The select list of a finding before redaction. One about a record gives its `key`, and any other its `subject`. #}
{% macro raw_finding_columns(code, is_personal='false') -%}
    {{ sync_contracts.cast_to_string(code) }} as code,
    {%- for column in ('severity', 'key', 'record_id', 'subject', 'field', 'expected', 'actual', 'cause', 'message', 'record_ids') %}
    {{ sync_contracts.collate_binary(sync_contracts.cast_to_string(kwargs.get(column, 'null'))) }} as {{ column }},
    {%- endfor %}
    {{ is_personal }} as is_personal
{%- endmacro %}

{# SQL for a finding's subject: the key or, if keys are personal, the record ID or else a keyed hash. #}
{% macro render_subject(pipeline, key, record_id) -%}
    {%- if pipeline.hides_keys -%}
        coalesce({{ sync_contracts.render_public_id(pipeline, record_id) }}, {{ sync_contracts.hash_personal_key(key, pipeline.secret) }})
    {%- else -%}
        {{ key }}
    {%- endif -%}
{%- endmacro %}

{# SQL for a record ID as findings and the crosswalk may hold it: null if it is blank or personal. #}
{% macro render_public_id(pipeline, record_id) %}
    {% if pipeline.hides_ids %}{{ return(sync_contracts.cast_to_string('null')) }}{% endif %}
    {{ return("case when position('@' in " ~ record_id ~ ') = 0 then nullif(' ~ record_id ~ ", '') end") }}
{% endmacro %}
