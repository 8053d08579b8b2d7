{#
    Each object's `record_count` most recently changed live records, from the optional input
    sync_changed_records. A record with no valid time could be among them, so it is returned too,
    with `is_undated`.
#}
{% macro select_latest_records(record_count) %}
    {%- set relation = sync_contracts.get_input_relation('sync_changed_records') -%}
    {%- set table = sync_contracts.describe_table(relation) if relation is not none and execute -%}
    {%- if not table or not table.columns -%}
        {%- set null_text = sync_contracts.cast_to_string('null') -%}
        {{ return('select ' ~ null_text ~ ' as object, ' ~ null_text ~ ' as record_id, false as is_undated where false') }}
    {%- endif -%}
    {%- set markers = sync_contracts.find_marker_columns(table) -%}
    {%- set id_column = sync_contracts.find_column(table, 'record_id') or markers.record_id | first -%}
    {%- set time_column = sync_contracts.find_column(table, 'changed_at') or markers.modified_at | first -%}
    {%- if not (id_column and time_column) -%}
        {{ sync_contracts.raise_error(table.label ~ ' needs the columns record_id and changed_at, or id and a last-modified date.') }}
    {%- endif -%}
    {%- set object_column = sync_contracts.get_table_column(table, 'object') if 'object' in table.columns -%}
    select object, record_id, changed_at is null as is_undated
    from (
        select *, row_number() over (partition by object order by changed_at desc nulls last, record_id) as recency_rank
        from (
            select object, record_id, max(changed_at) as changed_at
            from (
                select
                    {{ sync_contracts.normalize_object_name(sync_contracts.trim_to_null(sync_contracts.cast_column_to_string(object_column))) }} as object,
                    {{ sync_contracts.trim_to_null(sync_contracts.cast_column_to_string(id_column)) }} as record_id,
                    {{ sync_contracts.parse_timestamp(sync_contracts.cast_column_to_string(time_column)) }} as changed_at,
                    {{ sync_contracts.is_deleted_row(markers) }} as is_deleted
                from {{ relation }}
                where not {{ sync_contracts.is_retired_row(markers) }}
            ) as versions
            where record_id is not null
            group by object, record_id
            having
                count(case when is_deleted then 1 end) = 0
                or max(case when not is_deleted then changed_at end) > max(case when is_deleted then changed_at end)
        ) as records
    ) as ranked
    where recency_rank <= {{ record_count }} or changed_at is null
{% endmacro %}
