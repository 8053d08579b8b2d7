-- dbt show -s sync_failing_for_owner --vars '{owner: Billing engineering}'
select
    findings.flow_id,
    findings.rule_id,
    flows.tier,
    count(*) as findings,
    min(findings.subject) as first_subject,
    findings.message
from {{ ref('sync_contracts', 'sync_findings') }} as findings
inner join {{ ref('sync_contracts', 'stg_sync__flows') }} as flows on findings.flow_id = flows.flow_id
where
    findings.severity = 'FAIL'
    and not findings.waived
    and position(
        {{ sync_contracts.quote_literal(var('owner', '') | lower) }}
        in lower(concat_ws(';', flows.business_owner, flows.technical_owner, flows.on_call))
    ) > 0
group by findings.flow_id, findings.rule_id, flows.tier, findings.message
order by flows.tier, findings.flow_id, findings.rule_id
