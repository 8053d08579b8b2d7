{#
    Each live, keyed record beside each of its rows in the baseline.

    destination_key, record_id  the record now
    parent_count                its number of baseline rows, which is above 1 after a merge
    cell_values                 the old values of get_baseline_fields and then the new ones, or null if none can be a finding
#}
{% macro select_baseline_pairs(pipeline, stages) -%}
    {%- set has_ids = pipeline.destination.id -%}
    {%- set link = sync_contracts.normalize_record_id('record_id' if has_ids else 'key') -%}
    {%- set follows_merges = has_ids and stages.ended_records -%}
    {%- set fields = sync_contracts.get_baseline_fields(pipeline) -%}
    with baseline_records as (
        select *, {{ link }} as own_link from {{ stages.baseline_records }} as records where state = 'live'
        {{ sync_contracts.render_optimization_fence() }}
    ),

    parents as (
        select baseline_records.*, {{ 'coalesce(merges.link, baseline_records.own_link)' if follows_merges else 'own_link' }} as link
        from baseline_records
        {%- if follows_merges %}
        left join (
            select normalized_id, {{ sync_contracts.normalize_record_id('survivor_id') }} as link
            from {{ stages.ended_records }} as ended_records
            where state = 'merged'
        ) as merges on baseline_records.own_link = merges.normalized_id
        {%- endif %}
    ),

    current_records as (
        select *, {{ link }} as link from {{ stages.destination_rows }} as records where state = 'live' and key is not null
        {{ sync_contracts.render_optimization_fence() }}
    )

    select
        later.key as destination_key,
        later.record_id,
        earlier.parent_count,
        case when false
            {%- set old_values, new_values = [], [] %}
            {%- for field in fields %}
            {%- do old_values.append(sync_contracts.cast_column_to_string(field.baseline, 'earlier.value_' ~ field.position)) %}
            {%- do new_values.append(sync_contracts.cast_column_to_string(field.destination, 'later.value_' ~ field.position)) %}
            {%- if field.is_owned %}
            or ({{ old_values[-1] }} != '' and not coalesce({{ sync_contracts.is_nonblank(new_values[-1]) }}, false))
            {%- else %}
            or {{ old_values[-1] }} is distinct from {{ new_values[-1] }}
            {%- endif %}
            {%- endfor %}
            then {{ sync_contracts.build_array(old_values + new_values or [sync_contracts.cast_to_string('null')]) }}
        end as cell_values
    from (select *, count(*) over (partition by link) as record_count from current_records) as later
    inner join (select *, count(*) over (partition by link) as parent_count from parents) as earlier on later.link = earlier.link
    where later.record_count = 1{{ ' and earlier.parent_count = 1' if not has_ids }}
{%- endmacro %}

{# Returns the fields that the baseline is read for: owned ones that a blank must not overwrite, and watched ones. #}
{% macro get_baseline_fields(pipeline) %}
    {{ return(pipeline.fields | selectattr('baseline') | list + pipeline.watched) }}
{% endmacro %}
