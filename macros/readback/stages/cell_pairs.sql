{#
    Each key whose values need the full comparison. A plan adds the keys that it may create or clear.

    expected_values, actual_values  arrays in the layout of joined_rows.cell_values
    is_pending                      the key is overdue, and is compared only for R11
    is_tested                       the values that passed the fast path are already null
#}
{% macro select_cell_pairs(pipeline, stages) -%}
    with keys as (
        select * from {{ stages.key_statuses }} as key_statuses
        where
            status = 'matched' or (status = 'pending' and is_overdue and live_rows = 1)
            {%- if pipeline.is_plan and pipeline.flow.creates_records %}
            or status = 'missing'
            {%- endif %}
            {%- if pipeline.is_plan and pipeline.flow.removal_policy == 'clear_fields' %}
            or (status in ('unexpected', 'still_present') and live_rows = 1)
            {%- endif %}
    )

    select
        key, key as destination_key, record_id, cell_values as expected_values, cell_values as actual_values,
        false as is_pending, true as is_tested
    from {{ stages.irregular_rows }} as irregular_rows
    where is_unique_pair

    union all

    select
        keys.key, keys.destination_key, keys.record_id,
        coalesce(expected.cell_values, actual.cell_values), coalesce(actual.cell_values, expected.cell_values),
        keys.is_pending, false
    from keys
    left join (select canonical_key, cell_values from {{ stages.unpaired_rows }} as unpaired_rows where is_expected) as expected
        on keys.canonical_key = expected.canonical_key
    left join (select canonical_key, cell_values from {{ stages.unpaired_rows }} as unpaired_rows where state = 'live') as actual
        on keys.canonical_key = actual.canonical_key
{%- endmacro %}
