{% set timestamp_columns = ['source_through_at', 'started_at', 'finished_at', 'accepted_at'] %}
{% set columns = ['flow_id', 'status'] + timestamp_columns %}

with cells as (
    {{ sync_contracts.read_input('sync_run_log', columns, required=columns) }}
),

date_format as {{ sync_contracts.render_materialized_hint() }}(
    select {{ sync_contracts.infer_date_order('started_at') }} as date_order
    from cells
),

runs as (
    select
        lower(cells.flow_id) as flow_id,
        {% for column in timestamp_columns %}
            {{ sync_contracts.parse_timestamp('cells.' ~ column, 'date_format.date_order') }} as {{ column }},
            cells.{{ column }} is not null as has_{{ column }},
        {% endfor %}
        coalesce(
            lower(cells.status) in (
                'success', 'succeeded', 'successful', 'ok', 'complete', 'completed', 'done', 'accepted'
            ),
            cells.accepted_at is not null
        ) as succeeded
    from cells
    cross join date_format
    {{ sync_contracts.render_optimization_fence() }}
)

select
    flow_id,
    succeeded,
    {% for column in timestamp_columns %}
        {{ column }},
    {% endfor %}
    started_at is null
    {% for column in timestamp_columns %}
        or (has_{{ column }} and {{ column }} is null)
    {% endfor %} as is_unreadable
from runs
