{% set has_waivers = sync_contracts.has_input('waivers') %}
{% set waivers = ref('sync_contracts', 'stg_sync__waivers') %}

{% if has_waivers %}
    with waived_findings as (
        {% for has_subject in [true, false] %}
            select findings.finding_id
            from {{ ref('sync_contracts', 'int_sync__findings').render() }} as findings
            inner join {{ waivers.render() }} as waivers
                on {{ sync_contracts.is_covered_by_waiver('waivers', 'findings', has_subject) }}
            where waivers.invalid_reason is null
            {{ 'union' if not loop.last }}
        {% endfor %}
    )
{% endif %}

select
    findings.finding_id,
    findings.rule_id,
    findings.code,
    findings.severity,
    findings.flow_id,
    findings.subject,
    findings.field,
    findings.expected,
    findings.actual,
    findings.cause,
    findings.message,
    findings.file,
    {{ 'waived_findings.finding_id is not null' if has_waivers else 'false' }} as waived,
    findings.record_ids,
    findings.checked_at
from {{ ref('sync_contracts', 'int_sync__findings').render() }} as findings
{% if has_waivers %}
    left join waived_findings on findings.finding_id = waived_findings.finding_id
{% endif %}
