-- MP01 to MP07: an attestation records whether a flow's method meets its contract. The latest attested_on applies.
with method_rules as (
    select rule_rows.* from (
        values
        ('MP01', 'native'), ('MP02', 'ipaas'), ('MP03', 'event_pipeline'), ('MP04', 'reverse_etl'),
        ('MP05', 'custom'), ('MP06', 'file'), ('MP07', 'mcp')
    ) as rule_rows (rule_id, method)
),

dated_attestations as (
    select
        *,
        -- One day of tolerance, because the local date can be ahead of the UTC date.
        coalesce(
            result = 'pass'
            and attested_on > cast({{ sync_contracts.get_current_timestamp() }} as date) + 1,
            false
        ) as is_future_pass
    from {{ ref('sync_contracts', 'stg_sync__attestations') }}
),

attestations as (
    select
        *,
        max(case when not is_future_pass then attested_on end) over (partition by rule_id, flow_id) as latest_on
    from dated_attestations
),

-- A row with an invalid rule_id may be intended to supersede a pass.
ambiguous_flows as (
    select distinct flow_id
    from dated_attestations
    where rule_id is null and coalesce(result, '') != 'pass'
),

latest_results as (
    select
        rule_id,
        flow_id,
        count(case when result = 'fail' then 1 end) > 0 as has_failed,
        count(case when result = 'pass' and not is_future_pass then 1 end) > 0 as has_passed,
        count(result) < count(*) as has_invalid_result
    from attestations
    where attested_on = latest_on or attested_on is null or is_future_pass
    group by rule_id, flow_id
)

select
    method_rules.rule_id,
    case
        when flows.method is null then 'NOT CHECKED'
        when latest_results.has_failed then 'FAIL'
        when latest_results.has_passed and not latest_results.has_invalid_result and ambiguous_flows.flow_id is null
            then 'PASS'
        else 'NOT CHECKED'
    end as severity,
    flows.flow_id,
    flows.flow_id as subject,
    'method' as field,
    case
        when flows.method is null then 'method is blank or invalid in flow_inventory.'
        when latest_results.has_failed
            then 'This method was judged not to meet the contract: close the gap or change method, and attest again.'
        when latest_results.has_invalid_result then 'The attestation''s result is neither pass nor fail.'
        when ambiguous_flows.flow_id is not null then 'An attestation of this flow names none of MP01 to MP07.'
        when not latest_results.has_passed then 'The pass is dated in the future: correct attested_on.'
        else 'Nobody has attested it: answer the questions that `sync-contracts explain` gives, in attestations.'
    end as message
from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
inner join method_rules on method_rules.method = coalesce(flows.method, method_rules.method)
left join latest_results on method_rules.rule_id = latest_results.rule_id and flows.flow_id = latest_results.flow_id
left join ambiguous_flows on flows.flow_id = ambiguous_flows.flow_id
