{{ config(enabled=sync_contracts.is_identity_enabled()) }}

-- Pairs of records that share a stable ID. Only an `is_unambiguous` pair links without a decision.
-- An `is_authoritative` pair links even to a group that contains a contradicted link.
{% set previous_state = ref('sync_contracts', 'int_identity__previous_state').render() %}
{% set max_records_per_id = 10 %}

with external_ids as (
    {{ sync_contracts.unpack_external_ids(ref('sync_contracts', 'int_identity__records')) }}
),

shared_ids as (
    select * from (
        select
            entity,
            is_test,
            id_type,
            id_value
        from external_ids
        group by entity, is_test, id_type, id_value
        having count(*) between 2 and {{ max_records_per_id }}
        {{ sync_contracts.render_optimization_fence() }}
    ) as duplicate_ids
    where {{ sync_contracts.is_stable_id('id_type', 'id_value') }}
),

id_records as (
    select external_ids.*
    from external_ids
    inner join shared_ids
        on
            external_ids.entity = shared_ids.entity and external_ids.is_test = shared_ids.is_test
            and external_ids.id_type = shared_ids.id_type and external_ids.id_value = shared_ids.id_value
),

email_records as (
    select
        record_key,
        is_test,
        personal_email,
        clean_name,
        count(*) over (partition by is_test, personal_email) as record_count
    from {{ ref('sync_contracts', 'int_identity__features') }}
    where entity = 'person' and personal_email is not null
),

-- Each pair appears once in each direction.
directed_pairs as (
    select
        records.record_key,
        other_records.record_key as other_key,
        'external_id' as method
    from id_records as records
    inner join id_records as other_records
        on
            records.entity = other_records.entity and records.is_test = other_records.is_test
            and records.id_type = other_records.id_type and records.id_value = other_records.id_value
    where records.record_key != other_records.record_key

    union all

    select
        records.record_key,
        other_records.record_key as other_key,
        'email' as method
    from email_records as records
    inner join email_records as other_records
        on records.is_test = other_records.is_test and records.personal_email = other_records.personal_email
    where
        records.record_key != other_records.record_key
        and records.record_count <= {{ max_records_per_id }} and other_records.record_count <= {{ max_records_per_id }}
        and {{ sync_contracts.are_names_compatible('records.clean_name', 'other_records.clean_name') }}
),

erased_groups as (
    select distinct coalesce(previous_state.canonical_id, previous_state.record_key) as group_key
    from {{ previous_state }} as previous_state
    inner join
        {{ ref('sync_contracts', 'int_identity__decisions').render() }} as decisions
        on previous_state.record_key = decisions.left_key
    where decisions.is_effective and decisions.decision = 'erase'
),

candidates as (
    select
        directed_pairs.record_key,
        directed_pairs.other_key,
        previous_state.canonical_id as other_id,
        max(directed_pairs.method) as method,
        min(directed_pairs.method) = 'email' as shares_email,
        {{ sync_contracts.extract_key_scope('directed_pairs.other_key') }} as other_scope,
        count(erased_groups.group_key) > 0 as is_being_erased
    from directed_pairs
    inner join {{ previous_state }} as previous_state on directed_pairs.other_key = previous_state.record_key
    left join erased_groups on coalesce(previous_state.canonical_id, directed_pairs.other_key) = erased_groups.group_key
    group by directed_pairs.record_key, directed_pairs.other_key, previous_state.canonical_id
),

-- A record is ambiguous if it has two candidates in one scope, or a candidate in its own scope and any other.
{% set same_scope_count = (
    'count(case when other_scope = ' ~ sync_contracts.extract_key_scope('record_key') ~ ' then 1 end)'
) %}
candidate_summaries as (
    select
        record_key,
        count(*) > count(distinct other_scope) or (count(*) > 1 and {{ same_scope_count }} > 0) as is_ambiguous,
        count(other_id) = count(*) and min(other_id) = max(other_id) and {{ same_scope_count }} = 0
            as has_one_canonical_id
    from candidates
    where not is_being_erased
    group by record_key
),

new_records as (
    select record_key from {{ ref('sync_contracts', 'int_identity__incoming_records') }}
    where outcome = 'new'
),

-- For a new record, candidates that already share a canonical ID count as one. A record with the email address
-- and name of a person being erased always links, so that the erasure deletes its values too.
classified_pairs as (
    select
        candidates.record_key,
        candidates.other_key,
        candidates.method,
        candidate_summaries.is_ambiguous,
        case
            when candidates.is_being_erased then candidates.shares_email
            else
                candidate_summaries.has_one_canonical_id
                and new_record.record_key is not null and new_other.record_key is null
        end as is_resolved,
        candidates.is_being_erased and candidates.shares_email as is_authoritative
    from candidates
    left join candidate_summaries on candidates.record_key = candidate_summaries.record_key
    left join new_records as new_record on candidates.record_key = new_record.record_key
    left join new_records as new_other on candidates.other_key = new_other.record_key
),

-- A Salesforce record ID has a 15-character and an 18-character form.
salesforce_id_pairs as (
    select
        short_records.record_key,
        long_records.record_key as other_key,
        short_records.source_id as short_id,
        long_records.source_id as long_id
    from {{ previous_state }} as short_records
    inner join {{ previous_state }} as long_records
        on
            {{ sync_contracts.extract_key_scope('short_records.record_key') }}
            = {{ sync_contracts.extract_key_scope('long_records.record_key') }}
            and lower(short_records.source_id) = lower(left(long_records.source_id, 15))
    where length(short_records.source_id) = 15 and length(long_records.source_id) = 18
    {{ sync_contracts.render_optimization_fence() }}
),

-- CRM merges, lead conversions and equivalent Salesforce IDs link regardless of other candidates.
crm_links as (
    select
        record_key,
        {{ sync_contracts.build_record_key('entity', 'coalesce(merged_into, converted_into)') }} as other_key,
        case when merged_into is not null then 'crm_merge' else 'lead_conversion' end as method
    from {{ sync_contracts.get_state_relation('identity_staged') }}
    where coalesce(merged_into, converted_into) != source_id

    union all

    select
        record_key,
        other_key,
        'external_id' as method
    from salesforce_id_pairs
    where {{ sync_contracts.is_same_salesforce_id('short_id', 'long_id') }}
),

pairs as (
    select
        record_key,
        other_key,
        method,
        is_ambiguous,
        is_resolved,
        is_authoritative
    from classified_pairs
    union all
    select
        crm_links.record_key,
        crm_links.other_key,
        crm_links.method,
        false as is_ambiguous,
        false as is_resolved,
        true as is_authoritative
    from crm_links
    inner join {{ previous_state }} as previous_state on crm_links.other_key = previous_state.record_key
)

select
    least({{ sync_contracts.collate_binary('record_key') }}, other_key) as left_key,
    greatest({{ sync_contracts.collate_binary('record_key') }}, other_key) as right_key,
    min(method) as method,
    count(case when is_ambiguous then 1 end) = 0 or count(case when is_resolved then 1 end) > 0 as is_unambiguous,
    count(case when is_authoritative then 1 end) > 0 as is_authoritative
from pairs
group by
    least({{ sync_contracts.collate_binary('record_key') }}, other_key),
    greatest({{ sync_contracts.collate_binary('record_key') }}, other_key)
