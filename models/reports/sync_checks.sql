-- PASS requires examined > 0 and a null reason, so a check that examined no rows cannot pass.
with results as (
    select * from {{ ref('sync_contracts', 'int_sync__results') }}
    union all
    select * from {{ ref('sync_contracts', 'sync_waiver_results') }}
),

check_rows as (
    select
        rule_id,
        flow_id,
        file,
        code,
        field,
        examined,
        skipped,
        reason,
        case when skipped > 0 then message end as skip_reason,
        checked_at,
        0 as findings,
        0 as failure_count
    from results
    where row_type = 'check'

    union all

    select
        rule_id,
        flow_id,
        file,
        null as code,
        null as field,
        0 as examined,
        0 as skipped,
        null as reason,
        null as skip_reason,
        min(checked_at) as checked_at,
        count(*) as findings,
        count(case when severity = 'FAIL' and not waived then 1 end) as failure_count
    from {{ ref('sync_contracts', 'sync_findings') }}
    group by rule_id, flow_id, file
),

check_totals as (
    select
        rule_id,
        flow_id,
        file,
        code,
        field,
        cast(coalesce(sum(examined), 0) as bigint) as examined,
        cast(coalesce(sum(skipped), 0) as bigint) as skipped,
        cast(sum(findings) as bigint) as findings,
        sum(failure_count) as failure_count,
        min({{ sync_contracts.collate_binary('reason') }}) as reason,
        min({{ sync_contracts.collate_binary('skip_reason') }}) as skip_reason,
        min(checked_at) as checked_at
    from check_rows
    group by rule_id, flow_id, file, code, field
)

select
    rule_id,
    flow_id,
    file,
    code,
    field,
    case
        when failure_count > 0 then 'FAIL'
        when findings > 0 then 'WARN'
        when reason is null and examined > 0 then 'PASS'
        else 'NOT CHECKED'
    end as status,
    examined,
    skipped,
    findings,
    coalesce(
        reason, skip_reason, case when examined = 0 and findings = 0 then 'There was nothing to examine.' end
    ) as reason,
    checked_at
from check_totals
