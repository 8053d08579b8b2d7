-- FR01. A stopped or failing sync has no recent successful run, so idle time and failed runs are checked too.
with flows as (
    {{ sync_contracts.select_distinct_flows() }}
),

latest_runs as (
    select * from {{ ref('sync_contracts', 'sync_freshness') }}
),

run_counts as (
    select
        runs.flow_id,
        count(*) as runs,
        count(case when runs.is_unreadable then 1 end) as unreadable_count,
        max(case
            when
                not runs.succeeded
                and (
                    runs.source_through_at > latest_runs.source_through_at
                    or coalesce(
                        runs.started_at > latest_runs.started_at,
                        runs.source_through_at > latest_runs.source_through_at,
                        true
                    )
                )
                then {{ sync_contracts.get_minutes_since('coalesce(runs.source_through_at, runs.started_at)') }}
        end) as undelivered_minutes
    from {{ ref('sync_contracts', 'stg_sync__runs').render() }} as runs
    left join latest_runs on runs.flow_id = latest_runs.flow_id
    group by runs.flow_id
),

flow_lags as (
    select
        flows.flow_id,
        flows.tier,
        flows.trigger = 'schedule' as is_scheduled,
        flows.freshness_target_minutes as target,
        run_counts.runs,
        run_counts.unreadable_count,
        run_counts.undelivered_minutes,
        coalesce(latest_runs.latest_source_minutes, 0) as source_minutes,
        coalesce(latest_runs.latest_processing_minutes, 0) as processing_minutes,
        coalesce(latest_runs.latest_acceptance_minutes, 0) as acceptance_minutes,
        latest_runs.latest_total_minutes as total_minutes,
        {{ sync_contracts.get_minutes_since('coalesce(latest_runs.accepted_at, latest_runs.started_at)') }}
            as idle_minutes
    from flows
    left join run_counts on flows.flow_id = run_counts.flow_id
    left join latest_runs on flows.flow_id = latest_runs.flow_id
),

flow_statuses as (
    select
        *,
        case
            when coalesce(total_minutes, source_minutes + processing_minutes + acceptance_minutes) > target
                then
                    case greatest(source_minutes, processing_minutes, acceptance_minutes)
                        when source_minutes then 'source'
                        when processing_minutes then 'processing'
                        else 'acceptance'
                    end
            when undelivered_minutes > target then 'no_successful_run'
            when is_scheduled and idle_minutes > target then 'stopped'
        end as stage,
        case
            when runs is null then 'The run log (sync_run_log) has no run of this flow.'
            when target is null then 'The inventory gives no valid freshness target.'
            when unreadable_count > 0 then 'The run log has times that are invalid or can be read two ways.'
            when total_minutes is null then 'No run has succeeded, or the last lacks source_through_at or accepted_at.'
            when least(source_minutes, acceptance_minutes, processing_minutes, idle_minutes) < -5
                then 'The times of the last run are out of order or in the future: are they all in one time zone?'
            when idle_minutes > target and not coalesce(is_scheduled, false)
                then 'The last run is older than the target, and the log cannot show whether anything was due since.'
        end as reason
    from flow_lags
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'FR01'", flow_id='flow_id', subject='flow_id', cause='stage',
        severity="case when tier = 1 then 'FAIL' else 'WARN' end",
        message="'The target is ' || " ~ sync_contracts.format_duration('target') ~ " || ', and ' || case stage
            when 'source' then 'the source data was ' || " ~ sync_contracts.format_duration('source_minutes') ~ "
                || ' old when the last run began: load the source sooner.'
            when 'processing' then 'processing took ' || " ~ sync_contracts.format_duration('processing_minutes') ~ "
                || ' of a lag that was over it: look for a backlog or slow steps.'
            when 'acceptance' then 'acceptance by the destination took ' || " ~ sync_contracts.format_duration('acceptance_minutes') ~ "
                || ' of a lag that was over it: look for rate limits and retries.'
            when 'no_successful_run' then 'data from ' || " ~ sync_contracts.format_duration('undelivered_minutes') ~ "
                || ' ago is in a run that has failed or not finished: fix that run.'
            else 'no run has succeeded for ' || " ~ sync_contracts.format_duration('idle_minutes') ~ " || ': check the schedule and the last run.'
        end",
    ) }}
from flow_statuses
where stage is not null

union all

select
    {{ sync_contracts.render_check_columns(
        "'FR01'", examined='runs - unreadable_count', flow_id='flow_id', reason='reason', skipped='unreadable_count'
    ) }}
from flow_statuses

union all

select
    {{ sync_contracts.render_check_columns(
        "'FR01'", examined='0', skipped='runs', reason="'The run log (sync_run_log) has runs with a blank flow_id.'"
    ) }}
from run_counts
where flow_id is null
