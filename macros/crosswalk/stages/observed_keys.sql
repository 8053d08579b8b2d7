{#
    Each key of the inputs, with the columns of key_statuses that the crosswalk and the plan read.

    is_unchanged   it is a unique pair that passed the fast path. Only a crosswalk needs these rows
    ended_rows     the number of its rows that are deleted, merged or converted
#}
{% macro select_observed_keys(pipeline, stages) -%}
    {%- set null_text = sync_contracts.cast_to_string('null') -%}
    select
        key, 'matched' as status, record_id, record_id as record_ids, 1 as live_rows, cell_values is null as is_unchanged,
        {{ null_text }} as missing_cause, {{ null_text }} as inactive_record_id, {{ null_text }} as survivor_id, 0 as ended_rows
    from {{ stages.classified_rows if pipeline.get('crosswalk') else stages.irregular_rows }} as pairs
    where is_unique_pair

    union all

    select
        coalesce(key, canonical_key), status, record_id, record_ids, live_rows, false,
        missing_cause, inactive_record_id, survivor_id, deleted_rows + merged_rows + converted_rows
    from {{ stages.key_statuses }} as key_statuses
    where status != 'blank'
{%- endmacro %}
