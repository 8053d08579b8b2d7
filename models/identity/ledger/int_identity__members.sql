{{ config(enabled=sync_contracts.is_identity_enabled()) }}

-- The state of each record after this run's events. All output models derive from it.
-- depends_on: {{ ref('sync_contracts', 'int_identity__events') }}
with record_states as (
    {{ sync_contracts.select_record_states() }}
),

shared_ids as (
    select distinct canonical_id
    from record_states
    where canonical_id is distinct from minted_id
),

-- The group of each record that has no canonical ID yet.
waiting_groups as (
    select
        record_key,
        group_key
    from {{ ref('sync_contracts', 'int_identity__assignments') }}
    where next_id is null
)

select
    record_states.record_key,
    {% for part in sync_contracts.get_record_key_parts() %}
        record_states.{{ part }},
    {% endfor %}
    record_states.canonical_id,
    record_states.minted_id,
    coalesce(record_states.canonical_id, waiting_groups.group_key, record_states.record_key) as group_key,
    coalesce(record_states.tombstone, case when record_states.canonical_id is null then 'waiting' else 'linked' end)
        as status,
    shared_ids.canonical_id is not null as has_shared_id,
    coalesce(record_states.tombstone is not null and record_states.source_state = 'live', false) as has_reappeared,
    record_states.method,
    record_states.confirmed_by,
    record_states.confirmed_at,
    record_states.seen_at
from record_states
left join shared_ids on record_states.canonical_id = shared_ids.canonical_id
left join waiting_groups on record_states.record_key = waiting_groups.record_key
