-- depends_on: {{ ref('sync_contracts', 'int_sync__run_counts') }}
{{ config(materialized='view') }}

with open_findings as (
    {{ sync_contracts.select_open_findings() }}
)

select
    {{ sync_contracts.render_finding_attributes('open_findings') }},
    open_findings.state,
    open_findings.first_seen,
    open_findings.last_seen,
    cast(null as {{ sync_contracts.get_timestamp_type() }}) as ended_at
from open_findings

union all

select
    {{ sync_contracts.render_finding_attributes('events') }},
    events.state,
    events.first_seen,
    events.last_seen,
    events.ended_at
from {{ sync_contracts.get_state_relation('finding_events') }} as events
where events.state = 'ended'
