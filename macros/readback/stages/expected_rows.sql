{#
    One row for each row of the expected state.

    key              null if blank
    value_N, unit_N  the owned field at position N, and its unit column if it has one
    is_pending       it changed too recently to be in the export
    is_overdue       it is pending, and changed more than a reconciliation cadence ago
#}
{% macro select_expected_rows(pipeline, stages) -%}
    {%- set table = pipeline.expected -%}
    with input_rows as (
        select
            {%- for field in pipeline.fields %}
            {{ sync_contracts.render_field_columns(field, 'expected') }}
            {%- endfor %}
            {%- if table.changed_at %}
            {{ sync_contracts.parse_timestamp(sync_contracts.cast_column_to_string(table.changed_at), sync_contracts.quote_literal(pipeline.date_order)) }} as changed_at,
            {%- endif %}
            {{ sync_contracts.render_key(pipeline, table.key) }} as key
        from {{ sync_contracts.render_input_rows(table) }}
        {{ sync_contracts.render_optimization_fence() if table.changed_at }}
    )

    select
        *,
        {%- if table.changed_at %}
        {%- set earliest = sync_contracts.add_seconds(pipeline.export_time.sql, (-60 * pipeline.flow.freshness_target_minutes) | int) %}
        {#- A time zone can explain up to a day in the future. A later time is wrong, and would stay pending indefinitely. #}
        coalesce(changed_at between {{ earliest }} and {{ sync_contracts.add_seconds(sync_contracts.get_current_timestamp(), 86400) }}, false) as is_pending,
        coalesce(changed_at >= {{ earliest }} and changed_at < {{ sync_contracts.get_cadence_start(pipeline) }}, false) as is_overdue
        {%- else %}
        false as is_pending,
        false as is_overdue
        {%- endif %}
    from input_rows
{%- endmacro %}
