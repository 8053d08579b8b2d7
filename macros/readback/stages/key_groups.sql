{#
    One row for each `canonical_key` of unpaired_rows. All blank keys are the null one.

    source_key, destination_key  the key as the source and as a live record write it
    record_id                    the first live record
    inactive_record_id           the first record that is merged, else converted, else deleted, else an old version
    *_rows                       the number of rows of each input and state
#}
{% macro select_key_groups(pipeline, stages) -%}
    {%- set key, record_id = sync_contracts.collate_binary('key'), sync_contracts.collate_binary('record_id') -%}
    {#- An aggregate costs memory for every key, so those of states that no row has are constants. #}
    {%- set states = run_query('select distinct state from ' ~ stages.unpaired_rows ~ ' as unpaired_rows').rows | map(attribute=0) | list -%}
    {%- set null_text = sync_contracts.collate_binary(sync_contracts.cast_to_string('null')) -%}
    select
        canonical_key,
        coalesce(min(case when is_expected then {{ key }} end), min(case when is_absent then {{ key }} end)) as source_key,
        min(case when state = 'live' then {{ key }} end) as destination_key,
        min(case when state = 'live' then {{ record_id }} end) as record_id,
        coalesce(
            {%- for state in ('merged', 'converted', 'deleted', 'old_version') if state in states %}
            min(case when state = '{{ state }}' then {{ record_id }} end),
            {%- endfor %}
            {{ null_text }}
        ) as inactive_record_id,
        {%- if 'merged' in states or 'converted' in states %}
        min(case when state in ('merged', 'converted') then {{ sync_contracts.collate_binary('survivor_id') }} end) as survivor_id,
        {%- else %}
        {{ null_text }} as survivor_id,
        {%- endif %}
        {#- The join repeats an expected row for each live record that holds its key. #}
        count(case when is_expected then 1 end) as joined_expected_rows,
        count(case when is_expected and state is null then 1 end)
        {%- if sync_contracts.has_rows(stages.unpaired_rows, 'key != canonical_key') %}
        + count(distinct case when is_expected and state is not null then key end) as expected_rows,
        {%- else %}
        + least(count(case when is_expected and state is not null then 1 end), 1) as expected_rows,
        {%- endif %}
        count(case when is_absent then 1 end) as absent_rows,
        {%- for state in ('live', 'deleted', 'merged', 'converted', 'old_version', 'out_of_scope') %}
        {{ "count(case when state = '" ~ state ~ "' then 1 end)" if state in states else 'cast(0 as bigint)' }} as {{ state }}_rows,
        {%- endfor %}
        count(case when state = 'live' and has_values then 1 end) as filled_rows,
        count(case when is_pending then 1 end) > 0 as is_pending,
        count(case when is_overdue then 1 end) > 0 as is_overdue,
        count(salesforce_id) > 0 as is_salesforce_id
    from {{ stages.unpaired_rows }} as unpaired_rows
    group by canonical_key
{%- endmacro %}
