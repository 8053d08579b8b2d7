{#
    The user-supplied matched rows, with `is_live`, and the `state` and `survivor_id` of a deleted or merged record.
    Generated rows are excluded, because each run updates them after a merge or a deletion. Omitted if no row qualifies.
#}
{% macro select_audited_links(pipeline, stages) -%}
    {%- set is_audited = "status = 'matched' and (not is_generated or is_test)" -%}
    {%- if stages.user_links and sync_contracts.has_rows(stages.user_links, is_audited) -%}
    with matches as (
        select source_id, destination_id, is_test, {{ sync_contracts.normalize_record_id('destination_id') }} as normalized_id
        from {{ stages.user_links }} as user_links
        where {{ is_audited }}
    ),

    live_records as (
        select distinct {{ sync_contracts.normalize_record_id('record_id') }} as normalized_id
        from {{ stages.joined_rows }} as joined_rows
        where state = 'live'
    )

    select
        matches.*,
        live_records.normalized_id is not null as is_live,
        {%- for column in ('state', 'survivor_id') %}
        {{ 'ended_records.' ~ column if stages.ended_records else sync_contracts.cast_to_string('null') }} as {{ column }}{{ ',' if loop.first }}
        {%- endfor %}
    from matches
    left join live_records on matches.normalized_id = live_records.normalized_id
    {%- if stages.ended_records %}
    left join {{ stages.ended_records }} as ended_records on matches.normalized_id = ended_records.normalized_id
    {%- endif %}
    {%- endif -%}
{%- endmacro %}
