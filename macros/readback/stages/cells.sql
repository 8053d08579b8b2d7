{#
    One row for each key and field `position` that needs the full comparison.

    expected, actual                      as written. For a watched field, `expected` is the baseline's value
    expected_text, actual_text            trimmed, and null if blank
    expected_unit_cell, actual_unit_cell  the values of the field's unit column
    baseline_value                        for an owned field that is now blank, its value in the baseline
    has_baseline_row, parent_count        see baseline_pairs
    is_pending                            see cell_pairs
#}
{% macro select_cells(pipeline, stages) -%}
    {%- set field_count = pipeline.fields | length -%}
    {%- set has_untested = not pipeline.is_plan and sync_contracts.has_rows(stages.key_statuses, "status = 'matched' and source_key != destination_key") -%}
    with owned_fields as (
        select position, cast(unit_index as integer) as unit_index
        from (values
            (0, null)
            {%- set unit_positions = pipeline.fields | selectattr('unit_columns') | map(attribute='position') | list %}
            {%- for field in pipeline.fields %}
            , ({{ field.position }}, {{ 2 * (field_count + unit_positions.index(field.position)) + 1 if field.unit_columns else 'null' }})
            {%- endfor %}
        ) as listed (position, unit_index)
        where position > 0
    ),

    owned_cells as (
        select
            pairs.key, pairs.destination_key, pairs.record_id, pairs.is_pending, pairs.is_tested, owned_fields.position,
            {{ sync_contracts.get_array_item('expected_values', 'owned_fields.position') }} as expected,
            {{ sync_contracts.get_array_item('actual_values', 'owned_fields.position + ' ~ field_count) }} as actual,
            {{ sync_contracts.get_array_item('expected_values', 'owned_fields.unit_index') }} as expected_unit_cell,
            {{ sync_contracts.get_array_item('actual_values', 'owned_fields.unit_index + 1') }} as actual_unit_cell
        from {{ stages.cell_pairs }} as pairs
        cross join owned_fields
        where {{ sync_contracts.get_array_item('expected_values', 'owned_fields.position') }} is not null
    ),

    {%- if pipeline.baseline %}

    {{ sync_contracts._render_baseline_ctes(pipeline, stages) }},
    {%- endif %}

    all_cells as (
        select
            key, owned_cells.destination_key, record_id, owned_cells.position, expected, actual, expected_unit_cell, actual_unit_cell,
            {{ 'overwritten.baseline_value' if pipeline.baseline else sync_contracts.cast_to_string('null') }} as baseline_value,
            {{ 'baseline_keys.destination_key is not null' if pipeline.baseline else 'false' }} as has_baseline_row,
            1 as parent_count,
            is_pending
        from owned_cells
        {%- if pipeline.baseline %}
        left join overwritten on owned_cells.destination_key = overwritten.destination_key and owned_cells.position = overwritten.position
        left join (select distinct destination_key from {{ stages.baseline_pairs }} as baseline_pairs) as baseline_keys
            on owned_cells.destination_key = baseline_keys.destination_key
        {%- endif %}
        {%- if has_untested %}
        {#- The two forms of a Salesforce ID did not meet in the join, so their values have not been through the fast path. #}
        where case
            when is_tested or expected_unit_cell is distinct from actual_unit_cell then true
            {%- for field in pipeline.fields %}
            when owned_cells.position = {{ field.position }} then not coalesce({{ sync_contracts.is_fast_path_match(field, 'expected', 'actual') }}, false)
            {%- endfor %}
        end
        {%- endif %}
        {%- if pipeline.baseline %}

        union all

        select destination_key, destination_key, record_id, position, old_value, new_value, null, null, null, true, parent_count, false
        from baseline_cells
        where position > {{ field_count }} and old_value is distinct from new_value
        {%- endif %}
    )

    select *, {{ sync_contracts.trim_to_null('expected') }} as expected_text, {{ sync_contracts.trim_to_null('actual') }} as actual_text
    from all_cells
{%- endmacro %}

{% macro _render_baseline_ctes(pipeline, stages) -%}
    {%- set fields = sync_contracts.get_baseline_fields(pipeline) -%}
    baseline_cells as (
        select
            pairs.destination_key, pairs.record_id, pairs.parent_count, listed.position,
            {{ sync_contracts.get_array_item('pairs.cell_values', 'listed.array_index') }} as old_value,
            {{ sync_contracts.get_array_item('pairs.cell_values', 'listed.array_index + ' ~ fields | length) }} as new_value
        from {{ stages.baseline_pairs }} as pairs
        cross join (values (0, 1){% for field in fields %}, ({{ field.position }}, {{ loop.index }}){% endfor %}) as listed (position, array_index)
        where pairs.cell_values is not null and listed.position > 0
    ),

    {#- A merged record may have the blank value of any parent. #}
    overwritten as (
        select destination_key, position, min({{ sync_contracts.collate_binary('old_value') }}) as baseline_value
        from baseline_cells
        where position <= {{ pipeline.fields | length }} and {{ sync_contracts.is_nonblank('old_value') }}
        group by destination_key, position
        having count(*) = max(parent_count)
    )
{%- endmacro %}
