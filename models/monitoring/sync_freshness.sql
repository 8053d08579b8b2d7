{% set lags = {
    'source': ('source_through_at', 'started_at'),
    'processing': ('started_at', 'finished_at'),
    'acceptance': ('finished_at', 'accepted_at'),
    'total': ('source_through_at', 'accepted_at'),
} %}

with runs as (
    select
        flow_id,
        started_at,
        source_through_at,
        accepted_at,
        {% for stage, (start_column, end_column) in lags.items() %}
            {{ sync_contracts.get_seconds_between(start_column, end_column) }} / 60 as {{ stage }}_minutes,
        {% endfor %}
        row_number() over (partition by flow_id order by started_at desc, accepted_at desc nulls last) as recency_rank
    from {{ ref('sync_contracts', 'stg_sync__runs') }}
    where succeeded and not is_unreadable and flow_id is not null
)

select
    flow_id,
    count(*) as runs,
    {% for stage in lags %}
        max(case when recency_rank = 1 then {{ stage }}_minutes end) as latest_{{ stage }}_minutes,
        percentile_cont(0.95) within group (order by {{ stage }}_minutes) as p95_{{ stage }}_minutes,
    {% endfor %}
    max(started_at) as started_at,
    max(case when recency_rank = 1 then source_through_at end) as source_through_at,
    max(case when recency_rank = 1 then accepted_at end) as accepted_at
from runs
where
    recency_rank = 1
    or started_at >= {{ sync_contracts.add_seconds(sync_contracts.get_current_timestamp(), -30 * 86400) }}
group by flow_id
