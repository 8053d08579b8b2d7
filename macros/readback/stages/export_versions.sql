{#
    One row for each row of an export, which is one version of a record.

    key, record_id, version_id  null if blank or not given; see describe_export
    value_N, unit_N             the field at position N, and its unit column if it has one
    row_state                   old_version, out_of_scope, deleted, converted or live, from this row alone
    master_id, converted_id     the record that this one was merged or converted into
    secondary_emails            the contact's other addresses
    order_N                     only if record IDs repeat; see get_version_order
#}
{% macro select_export_versions(pipeline, stages, side) -%}
    {%- set table = pipeline[side] -%}
    {%- set markers = table.markers -%}
    select
        {{ sync_contracts.render_key(pipeline, table.key) }} as key,
        {{ sync_contracts.cast_column_to_string(table.id) }} as record_id,
        {{ sync_contracts.cast_column_to_string(table.version_id) }} as version_id,
        {%- for field in pipeline.fields + pipeline.watched if field.get(side) %}
        {{ sync_contracts.render_field_columns(field, side) }}
        {%- endfor %}
        {%- for expression in (sync_contracts.get_version_order(markers, sync_contracts.quote_literal(pipeline.date_order)) if table.has_repeated_ids else []) %}
        {{ expression }} as order_{{ loop.index }},
        {%- endfor %}
        {{ sync_contracts.parse_reference_column(markers.survivor_id) }} as master_id,
        {{ sync_contracts.parse_reference_column(markers.converted_id) }} as converted_id,
        {{ sync_contracts.cast_column_to_string(markers.secondary_emails[0] if sync_contracts.matches_secondary_emails(pipeline, side) else none) }} as secondary_emails,
        case
            when {{ sync_contracts.is_retired_row(markers) }} then 'old_version'
            {%- for column, value in pipeline.scope if side == 'destination' %}
            when lower(coalesce({{ sync_contracts.trim_text(sync_contracts.cast_column_to_string(column)) }}, '')) != lower({{ value }}) then 'out_of_scope'
            {%- endfor %}
            when {{ sync_contracts.is_deleted_row(markers) }} then 'deleted'
            {%- for column in markers.converted_flag %}
            when {{ sync_contracts.parse_flag_column(column) }} then 'converted'
            {%- endfor %}
            else 'live'
        end as row_state
    from {{ sync_contracts.render_input_rows(table) }}
{%- endmacro %}
