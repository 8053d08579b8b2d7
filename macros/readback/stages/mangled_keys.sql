{#
    Each unmatched `canonical_key` that has an altered copy on the other side, with the `live_key` and
    `record_id` of that pair's record. Omitted unless both sides have an unmatched key.
#}
{% macro select_mangled_keys(pipeline, stages) -%}
    {%- set is_in_source = 'expected_rows + absent_rows > 0' -%}
    {%- set is_unmatched = 'canonical_key is not null and (live_rows > 0) != (' ~ is_in_source ~ ')' -%}
    {%- if sync_contracts.has_rows(stages.key_groups, is_unmatched ~ ' and live_rows > 0') and sync_contracts.has_rows(stages.key_groups, is_unmatched ~ ' and live_rows = 0') -%}
    with unmatched_keys as (
        select
            canonical_key,
            record_id,
            live_rows > 0 as is_live,
            coalesce(source_key, destination_key) as key,
            {{ sync_contracts.normalize_key('coalesce(source_key, destination_key)') }} as normalized_key
        from {{ stages.key_groups }} as key_groups
        where {{ is_unmatched }}
        {{ sync_contracts.render_optimization_fence() }}
    ),

    measured_keys as (
        select *, {{ sync_contracts.count_reliable_digits('key', 'normalized_key') }} as reliable_digits
        from unmatched_keys
    ),

    {#-
        Both keys of a pair share a form. A rounded number's form is its reliable digits, and an intact
        number has each form that the other side's rounding could have produced from it.
    #}
    roundings as {{ sync_contracts.render_materialized_hint() }}(
        select distinct is_live, reliable_digits from measured_keys where reliable_digits is not null
    ),

    forms as (
        select canonical_key, key, record_id, is_live, 0 as is_rounded, normalized_key as form
        from measured_keys

        union all

        select
            numbers.canonical_key, numbers.key, numbers.record_id, numbers.is_live, 1,
            concat_ws(
                ' ', roundings.is_live, roundings.reliable_digits,
                {{ sync_contracts.cast_to_string('cast(left(numbers.normalized_key, roundings.reliable_digits) as bigint) + carries.carry') }}
                || repeat('0', length(numbers.normalized_key) - roundings.reliable_digits)
            )
        from measured_keys as numbers
        cross join roundings
        cross join (select -1 as carry union all select 0 union all select 1) as carries
        where {{ sync_contracts.matches_regex('numbers.normalized_key', '^[0-9]{10,40}$') }} and case
            when numbers.is_live = roundings.is_live then numbers.reliable_digits = roundings.reliable_digits and carries.carry = 0
            when length(numbers.normalized_key) <= roundings.reliable_digits then false
            when carries.carry = 1 then substr(numbers.normalized_key, roundings.reliable_digits + 1, 1) >= '5'
            when carries.carry = -1 then roundings.reliable_digits = 15 and substr(numbers.normalized_key, 16, 1) = '0'
            else true
        end
    ),

    shared_forms as (
        select
            form,
            is_rounded,
            min(case when is_live then {{ sync_contracts.collate_binary('key') }} end) as live_key,
            min(case when is_live then {{ sync_contracts.collate_binary('record_id') }} end) as record_id
        from forms
        group by form, is_rounded
        having count(case when is_live then 1 end) between 1 and count(*) - 1
    )

    select
        forms.canonical_key,
        {%- for column in ('live_key', 'record_id') %}
        coalesce(min(case when forms.is_rounded = 0 then shared_forms.{{ column }} end), min(shared_forms.{{ column }})) as {{ column }}{{ ',' if loop.first }}
        {%- endfor %}
    from forms
    inner join shared_forms on forms.form = shared_forms.form and forms.is_rounded = shared_forms.is_rounded
    group by forms.canonical_key
    {%- endif -%}
{%- endmacro %}
