{# Each `merged_id` that a survivor's row or the merge table lists, with its `survivor_id`. Omitted if the export has no such list. #}
{% macro select_export_merges(pipeline, stages, side) -%}
    {%- set table = pipeline[side] -%}
    {%- set list_columns = table.markers.merged_ids if table.version_id else [] -%}
    {%- set merge_table = pipeline.merges if side == 'destination' -%}
    {%- if list_columns or merge_table -%}
    with listed_merges as (
        {%- for column in list_columns %}
        select {{ sync_contracts.split_merged_ids(column) }} as merged_id, {{ sync_contracts.cast_column_to_string(table.version_id) }} as survivor_id
        from {{ table.relation }}
        where {{ column.sql }} is not null
        {{ 'union all' if merge_table or not loop.last }}
        {%- endfor %}
        {%- if merge_table %}
        select {{ merge_table.merged_id }} as merged_id, {{ merge_table.survivor_id }} as survivor_id
        from {{ merge_table.relation }}
        {%- endif %}
    )

    select {{ sync_contracts.trim_text('merged_id') }} as merged_id, min({{ sync_contracts.collate_binary('survivor_id') }}) as survivor_id
    from listed_merges
    where {{ sync_contracts.trim_text('merged_id') }} not in ('', survivor_id)
    group by 1
    {%- endif -%}
{%- endmacro %}
