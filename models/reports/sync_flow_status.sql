with flows as (
    {{ sync_contracts.select_distinct_flows() }}
),

checks as (
    select
        flow_id,
        {{ sync_contracts.compute_overall_status() }} as status,
        count(case when status = 'NOT CHECKED' then 1 end) as unchecked,
        count(case when skipped > 0 then 1 end) as checks_with_skips,
        count(case when rule_id = 'R2' and status != 'NOT CHECKED' then 1 end) > 0 as was_read_back
    from {{ ref('sync_contracts', 'sync_checks') }}
    where flow_id is not null
    group by flow_id
),

findings as (
    select
        flow_id,
        count(case when severity = 'FAIL' and not waived then 1 end) as failures,
        count(case when severity = 'WARN' or waived then 1 end) as warnings
    from {{ ref('sync_contracts', 'sync_findings') }}
    group by flow_id
),

redacted_flows as (
    select
        {{ sync_contracts.redact_emails('flow_id') }} as flow_id,
        {%- for column in ['source_system', 'destination_system', 'decision', 'business_owner', 'technical_owner'] %}
            {{ sync_contracts.redact_emails(column) }} as {{ column }},
        {%- endfor %}
        tier
    from flows
)

select
    coalesce(redacted_flows.flow_id, checks.flow_id) as flow_id,
    coalesce(checks.status, 'NOT CHECKED') as status,
    coalesce(findings.failures, 0) as failures,
    coalesce(findings.warnings, 0) as warnings,
    coalesce(checks.unchecked, 0) as unchecked,
    coalesce(checks.checks_with_skips, 0) as checks_with_skips,
    coalesce(checks.was_read_back, false) as was_read_back,
    redacted_flows.flow_id is not null as in_inventory,
    redacted_flows.source_system,
    redacted_flows.destination_system,
    redacted_flows.tier,
    redacted_flows.decision,
    redacted_flows.business_owner,
    redacted_flows.technical_owner
from redacted_flows
full join checks on redacted_flows.flow_id = checks.flow_id
left join findings on checks.flow_id = findings.flow_id
