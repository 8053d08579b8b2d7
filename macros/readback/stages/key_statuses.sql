{#
    The rows of key_groups, each with one `status`:

    blank                   the rows that have no key
    expected_and_absent     the source lists the key in both inputs
    repeated                the expected state has the key on several rows
    shared_record           the key and another one of the source are addresses of one record
    duplicate               several live records hold an expected key
    matched                 one live record does, and its values are compared
    pending                 the row changed too recently to be in the export
    case_collision          none does, and another expected key differs only by letter case
    mangled, mangled_copy   an unmatched key of the source, and its altered copy in the destination
    missing                 no live record holds an expected key
    still_present, removed  an expected-absent key
    unexpected              a live key that the source does not have
    not_live                a key of records that are not live

    missing_cause and survivor_id say what became of the record of a key that has no live one.
#}
{% macro select_key_statuses(pipeline, stages) -%}
    {%- set null_text = sync_contracts.cast_to_string('null') -%}
    {%- set live_key = 'mangled_keys.live_key' if stages.mangled_keys else null_text -%}
    {%- set has_old_versions = sync_contracts.has_rows(stages.key_groups, 'old_version_rows > 0 and live_rows = 0') -%}
    {%- set has_survivors = stages.ended_records and sync_contracts.has_rows(stages.key_groups, 'survivor_id is not null and live_rows = 0') -%}
    with case_groups as (
        select
            {{ sync_contracts.fold_case('source_key') }} as folded_key,
            min(source_key) as first_key,
            max(source_key) as last_key,
            count(case when live_rows = 0 and not is_pending then 1 end) as unmatched_count,
            count(case when not is_salesforce_id then 1 end) = 0 as are_salesforce_ids
        from {{ stages.key_groups }} as key_groups
        where expected_rows > 0 and canonical_key is not null
        group by 1
        having count(*) > 1
    ),

    duplicate_ids as (
        select unpaired_rows.canonical_key, {{ sync_contracts.aggregate_strings('unpaired_rows.record_id') }} as record_ids
        from {{ stages.unpaired_rows }} as unpaired_rows
        inner join {{ stages.key_groups }} as key_groups on unpaired_rows.canonical_key = key_groups.canonical_key
        where unpaired_rows.state = 'live' and key_groups.live_rows > 1
        group by unpaired_rows.canonical_key
    )

    select
        key_groups.canonical_key,
        coalesce(source_key, destination_key) as key,
        source_key,
        destination_key,
        key_groups.record_id,
        inactive_record_id,
        joined_expected_rows, expected_rows, absent_rows, filled_rows,
        live_rows, deleted_rows, merged_rows, converted_rows, old_version_rows, out_of_scope_rows,
        is_pending,
        is_overdue,
        {{ live_key }} as mangled_key,
        coalesce(
            duplicate_ids.record_ids,
            {%- if stages.secondary_matches %} shared_keys.record_id,{% endif %}
            key_groups.record_id
            {%- if stages.mangled_keys %}, mangled_keys.record_id{% endif %}
        ) as record_ids,
        case when source_key = first_key then last_key else first_key end as colliding_key,
        coalesce(unmatched_count = 0 and not are_salesforce_ids and source_key != first_key, false) as has_harmless_collision,
        coalesce({{ 'ended_records.survivor_id, ' if has_survivors }}key_groups.survivor_id, null) as survivor_id,
        case
            when merged_rows > 0 then 'merged'
            when converted_rows > 0 then 'converted'
            when deleted_rows > 0 then 'deleted'
            when out_of_scope_rows > 0 then 'out_of_scope'
            {%- if has_old_versions %}
            when live_records.record_id is not null then 'key_changed'
            {%- endif %}
            when old_version_rows > 0 then 'deleted'
        end as missing_cause,
        case
            when key_groups.canonical_key is null then 'blank'
            when expected_rows > 0 and absent_rows > 0 then 'expected_and_absent'
            when expected_rows > 1 then 'repeated'
            {%- if stages.secondary_matches %}
            when shared_keys.shared_key is not null and live_rows < 2 then 'shared_record'
            {%- endif %}
            when expected_rows = 1 then case
                when live_rows > 1 then 'duplicate'
                when live_rows = 1 and not is_pending then 'matched'
                when unmatched_count > 0 and not is_pending then 'case_collision'
                when {{ live_key }} is not null then 'mangled'
                when is_pending then 'pending'
                else 'missing'
            end
            when absent_rows > 0 then case
                when filled_rows > 0 then 'still_present'
                when {{ live_key }} is not null then 'mangled'
                else 'removed'
            end
            when {{ live_key }} is not null then 'mangled_copy'
            when live_rows > 0 then 'unexpected'
            else 'not_live'
        end as status
    from {{ stages.key_groups }} as key_groups
    left join duplicate_ids on key_groups.canonical_key = duplicate_ids.canonical_key
    left join case_groups on {{ sync_contracts.fold_case('key_groups.source_key') }} = case_groups.folded_key
    {%- if stages.mangled_keys %}
    left join {{ stages.mangled_keys }} as mangled_keys on key_groups.canonical_key = mangled_keys.canonical_key
    {%- endif %}
    {%- if stages.secondary_matches %}
    left join (select key as shared_key, record_id from {{ sync_contracts.select_shared_keys(stages) }} as listed) as shared_keys
        on key_groups.canonical_key = shared_keys.shared_key
    {%- endif %}
    {%- if has_survivors %}
    left join {{ stages.ended_records }} as ended_records
        on {{ sync_contracts.normalize_record_id('key_groups.inactive_record_id') }} = ended_records.normalized_id
    {%- endif %}
    {%- if has_old_versions %}
    left join (
        select distinct record_id from {{ stages.joined_rows }} as joined_rows
        where state = 'live' and record_id in (select inactive_record_id from {{ stages.key_groups }} as key_groups where live_rows = 0)
    ) as live_records on key_groups.inactive_record_id = live_records.record_id
    {%- endif %}
{%- endmacro %}
