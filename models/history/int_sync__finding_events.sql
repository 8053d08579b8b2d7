-- The rows to append to finding_events: findings that opened, changed, became unchecked or ended in this run.
-- depends_on: {{ ref('sync_contracts', 'sync_history_results') }}
{{ config(post_hook=[
    "{{ sync_contracts.raise_if_newer_format('finding_events', 1) }}",
    "{{ sync_contracts.append_to_state_table('finding_events', sync_contracts.get_history_columns('finding_events')) }}",
]) }}

with current_run as {{ sync_contracts.render_materialized_hint() }}(
    select coalesce(max(revision), 0) + 1 as revision
    from {{ sync_contracts.get_state_relation('finding_events') }}
),

previous_findings as (
    {{ sync_contracts.select_open_findings() }}
),

rechecked_findings as (
    {{ sync_contracts.select_rechecked_findings('previous_findings', ref('sync_contracts', 'int_sync__results')) }}
),

events as (
    select
        {{ sync_contracts.render_finding_attributes('current_findings') }},
        'open' as state,
        previous_findings.opened_in,
        coalesce(previous_findings.first_seen, current_findings.checked_at) as first_seen,
        current_findings.checked_at as last_seen
    from {{ ref('sync_contracts', 'sync_findings').render() }} as current_findings
    left join previous_findings on current_findings.finding_id = previous_findings.finding_id
    where
        previous_findings.state is distinct from 'open'
        or current_findings.severity != previous_findings.severity
        or current_findings.waived != previous_findings.waived
        or current_findings.cause is distinct from previous_findings.cause
        or current_findings.record_ids is distinct from previous_findings.record_ids

    union all

    select
        {{ sync_contracts.render_finding_attributes('rechecked_findings') }},
        case when rechecked_findings.is_checked then 'ended' else 'unchecked' end as state,
        rechecked_findings.opened_in,
        rechecked_findings.first_seen,
        rechecked_findings.last_seen
    from rechecked_findings
    left join {{ ref('sync_contracts', 'sync_findings').render() }} as current_findings
        on rechecked_findings.finding_id = current_findings.finding_id
    where current_findings.finding_id is null and (rechecked_findings.is_checked or rechecked_findings.state = 'open')
)

select
    1 as format_version,
    current_run.revision,
    coalesce(events.opened_in, current_run.revision) as opened_in,
    events.state,
    {{ sync_contracts.render_finding_attributes('events') }},
    events.first_seen,
    events.last_seen,
    case when events.state = 'ended' then {{ sync_contracts.get_current_timestamp() }} end as ended_at
from events
cross join current_run
