-- EQ01 and FR04: the rules that read the state of previous runs as well as the current results.
{{ config(pre_hook=[
    "{{ sync_contracts.create_state_table('finding_events', sync_contracts.get_history_columns('finding_events')) }}",
    "{{ sync_contracts.create_state_table('runs', sync_contracts.get_history_columns('runs')) }}",
]) }}

with flows as (
    {{ sync_contracts.select_distinct_flows() }}
),

results as (
    select {{ sync_contracts.render_summary_columns('null', 'null') }}
    where false
    {% for model_name in sync_contracts.get_result_models() if model_name != 'sync_history_results' %}
        union all
        select * from {{ ref('sync_contracts', model_name) }}
    {% endfor %}
),

current_findings as (
    select
        {{ sync_contracts.compute_finding_id() }} as finding_id,
        severity
    from results
    where row_type = 'finding'
),

previous_findings as (
    {{ sync_contracts.select_open_findings() }}
),

rechecked_findings as (
    {{ sync_contracts.select_rechecked_findings('previous_findings', 'results') }}
),

open_findings as (
    select
        rechecked_findings.rule_id,
        rechecked_findings.code,
        rechecked_findings.flow_id,
        rechecked_findings.subject,
        rechecked_findings.field,
        rechecked_findings.first_seen,
        coalesce(current_findings.severity, rechecked_findings.severity) as severity
    from rechecked_findings
    left join current_findings on rechecked_findings.finding_id = current_findings.finding_id
    where current_findings.finding_id is not null or not rechecked_findings.is_checked
),

queue_ages as (
    select
        open_findings.flow_id,
        max({{ sync_contracts.get_minutes_since('open_findings.first_seen') }}) as oldest_minutes
    from open_findings
    where
        {{ sync_contracts.is_exception('open_findings') }}
        {% for has_subject in [true, false] %}
            and not exists (
                select 1 from {{ ref('sync_contracts', 'stg_sync__waivers').render() }} as waivers
                where
                    {{ sync_contracts.is_covered_by_waiver('waivers', 'open_findings', has_subject) }}
                    and waivers.invalid_reason is null
            )
        {% endfor %}
    group by open_findings.flow_id
),

record_checks as (
    select
        flow_id,
        checked_at as records_checked_at,
        case when {{ sync_contracts.is_readback_rule('rule_id') }} then checked_at end as read_back_at
    from results
    where
        row_type = 'check' and reason is null and examined > 0
        and ({{ sync_contracts.is_readback_rule('rule_id') }} or rule_id = 'WP01')

    union all

    select
        flow_id,
        null as records_checked_at,
        read_back_at
    from {{ sync_contracts.get_state_relation('runs') }}
    where read_back_at is not null
),

latest_checks as (
    select
        flow_id,
        count(records_checked_at) > 0 as has_checked_records,
        {{ sync_contracts.get_minutes_since('max(read_back_at)') }} as readback_minutes
    from record_checks
    group by flow_id
),

flow_metrics as (
    select
        flows.flow_id,
        flows.reconciliation_cadence,
        flows.alert_oldest_age_minutes,
        queue_ages.oldest_minutes,
        latest_checks.has_checked_records,
        latest_checks.readback_minutes,
        {{ sync_contracts.get_cadence_days('flows.reconciliation_cadence') }} * 1440 as cadence_minutes
    from flows
    left join queue_ages on flows.flow_id = queue_ages.flow_id
    left join latest_checks on flows.flow_id = latest_checks.flow_id
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'EQ01'", severity="'FAIL'", flow_id='flow_id', subject='flow_id',
        message="'The oldest exception has been open for ' || " ~ sync_contracts.format_duration('oldest_minutes')
            ~ " || ', and the limit is ' || " ~ sync_contracts.format_duration('alert_oldest_age_minutes')
            ~ " || ': work through sync_exception_queue, oldest first.'",
    ) }}
from flow_metrics
where oldest_minutes > alert_oldest_age_minutes

union all

select
    {{ sync_contracts.render_check_columns("'EQ01'", examined='1', flow_id='flow_id', reason="case
        when alert_oldest_age_minutes is null then 'The inventory gives no alert_oldest_age_minutes.'
        when oldest_minutes is null and not coalesce(has_checked_records, false)
            then 'No read-back or plan of this flow ran, so its exceptions are unknown.'
    end") }}
from flow_metrics

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'FR04'", severity="'WARN'", flow_id='flow_id', subject='flow_id',
        cause="case when readback_minutes is null then 'never_read_back' else 'overdue' end",
        message="'This flow should be read back ' || reconciliation_cadence || ', and ' || case
            when readback_minutes is null then 'never has been: add a read-back for it.'
            else 'last was ' || " ~ sync_contracts.format_duration('readback_minutes') ~ " || ' ago: run its read-back.'
        end",
    ) }}
from flow_metrics
where cadence_minutes is not null and coalesce(readback_minutes > cadence_minutes, true)

union all

select
    {{ sync_contracts.render_check_columns("'FR04'", examined='1', flow_id='flow_id', reason="case
        when cadence_minutes is null then 'The inventory gives no reconciliation cadence.'
    end") }}
from flow_metrics
