{#
    Selects the findings that have not ended. It reads only state tables, so a partial selection of models
    cannot make it return stale rows.

    An unchanged finding appends no event. Its last_seen is therefore the time of the latest run in which its
    rule had findings for its flow.
#}
{% macro select_open_findings() %}
    {%- set events = sync_contracts.get_state_relation('finding_events') -%}
    with open_events as (
        select
            events.*,
            row_number() over (partition by events.finding_id order by events.revision desc) as recency_rank
        from {{ events }} as events
        {{ sync_contracts.render_hash_left_join() }} (select finding_id, opened_in from {{ events }} where state = 'ended') as end_events
            on events.finding_id = end_events.finding_id and events.opened_in = end_events.opened_in
        where coalesce(events.state, 'ended') != 'ended' and end_events.finding_id is null
    ),

    latest_runs as (
        select rule_id, coalesce(flow_id, '') as flow_id, max(checked_at) as checked_at
        from {{ sync_contracts.get_state_relation('runs') }}
        where findings > 0
        group by rule_id, coalesce(flow_id, '')
    )

    select
        {{ sync_contracts.render_finding_attributes('open_events') }},
        open_events.opened_in,
        open_events.state,
        open_events.first_seen,
        greatest(open_events.last_seen, case when open_events.state = 'open' then latest_runs.checked_at end) as last_seen
    from open_events
    {{ sync_contracts.render_hash_left_join() }} latest_runs
        on open_events.rule_id = latest_runs.rule_id and coalesce(open_events.flow_id, '') = latest_runs.flow_id
    where coalesce(open_events.recency_rank, 0) = 1
    {#- A reader's filter would otherwise reduce the join to a left join. #}
    {{ sync_contracts.render_optimization_fence() }}
{% endmacro %}
