{#
    Each record that was deleted, merged or converted. Omitted if there is none.

    normalized_id  see normalize_record_id
    state          deleted, merged or converted
    survivor_id    the record that it became, after any further merges
#}
{% macro select_ended_records(pipeline, stages) -%}
    {%- set has_ended = "state in ('deleted', 'merged', 'converted') and record_id is not null" -%}
    {%- set merges = stages.destination_merges if stages.destination_merges and sync_contracts.has_rows(stages.destination_merges) -%}
    {%- if merges or sync_contracts.has_rows(stages.irregular_rows, has_ended) -%}
    {%- set hops = range(1, 5) if merges or sync_contracts.has_rows(stages.irregular_rows, "state = 'merged'") else [] -%}
    with events as (
        select record_id, state, survivor_id from {{ stages.irregular_rows }} as irregular_rows where {{ has_ended }}
        {%- if merges %}
        union all
        select merged_id, 'merged', survivor_id from {{ merges }} as merges
        {%- endif %}
    ),

    records as (
        select
            normalized_id,
            case when count(survivor_id) = 0 then min(state) when max(state) = 'merged' then 'merged' else 'converted' end as state,
            min({{ sync_contracts.collate_binary('survivor_id') }}) as survivor_id
        from (select *, {{ sync_contracts.normalize_record_id('record_id') }} as normalized_id from events) as normalized_events
        group by normalized_id
    )
    {%- if hops %},

    merge_links as (
        select *, {{ sync_contracts.normalize_record_id('survivor_id') }} as normalized_survivor_id from records where state = 'merged'
    )
    {%- endif %}

    select
        records.normalized_id,
        records.state,
        coalesce({% for hop in hops | reverse %}hop_{{ hop }}.survivor_id, {% endfor %}records.survivor_id, null) as survivor_id
    from records
    {%- for hop in hops %}
    left join merge_links as hop_{{ hop }}
        on {{ 'records.normalized_id' if loop.first else 'hop_' ~ (hop - 1) ~ '.normalized_survivor_id' }} = hop_{{ hop }}.normalized_id
    {%- endfor %}
    {%- endif -%}
{%- endmacro %}
