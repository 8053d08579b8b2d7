{#
    The rows of plan_rows with a column for each written field, for the dbt model. A reverse ETL tool sends
    a null as a clear, so a row that is not to be written contains the destination's values. Omitted for load files.
#}
{% macro select_resolved_rows(pipeline, stages) -%}
    {%- if not pipeline.for_load_files -%}
    {%- set plan_names = sync_contracts.get_plan_column_types() -%}
    with current_values as (
        select coalesce(key_statuses.key, records.key) as plan_key, records.*
        from {{ stages.destination_rows }} as records
        left join (select * from {{ stages.key_statuses }} as key_statuses where live_rows = 1) as key_statuses
            on records.key = key_statuses.destination_key
        left join (
            select distinct unpaired_rows.key
            from {{ stages.unpaired_rows }} as unpaired_rows
            inner join {{ stages.key_statuses }} as key_statuses on unpaired_rows.canonical_key = key_statuses.canonical_key
            where unpaired_rows.state = 'live' and key_statuses.live_rows > 1
        ) as duplicated_keys on records.key = duplicated_keys.key
        where records.state = 'live' and duplicated_keys.key is null
    )

    select
        {%- for name in plan_names if not name.startswith('sync_') %}
        plan_rows.{{ name }},
        {%- endfor %}
        {%- for field in pipeline.written_fields %}
        {%- set name = sync_contracts.normalize_header(field.name) %}
        case
            when plan_rows.action = 'create' or plan_rows.changed_fields is not null
                then {{ sync_contracts.get_array_item('plan_rows.sync_writes', 2 + 3 * loop.index) }}
            else {{ sync_contracts.cast_column_to_string(field.destination, 'current_values.value_' ~ field.position) }}
        end as {{ sync_contracts.quote_identifier('field_' ~ name if name in plan_names else name) }},
        {%- endfor %}
        {%- for name in plan_names if name.startswith('sync_') %}
        plan_rows.{{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ stages.plan_rows }} as plan_rows
    left join current_values on plan_rows.key = current_values.plan_key
    {%- endif -%}
{%- endmacro %}
