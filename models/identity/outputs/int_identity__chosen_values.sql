{{ config(enabled=sync_contracts.is_identity_enabled()) }}

-- The highest-ranked value of each field, for each canonical ID that has several records.
with candidate_records as (
    select
        members.canonical_id,
        records.*
    from {{ ref('sync_contracts', 'int_identity__members').render() }} as members
    inner join {{ sync_contracts.get_state_relation('identity_staged') }} as records
        on members.record_key = records.record_key
    where members.has_shared_id and members.status = 'linked'
),

ranked_values as (
    {{ sync_contracts.rank_field_values('candidate_records', 'canonical_id') }}
)

select canonical_id, field, value, {{ sync_contracts.get_record_key_parts() | join(', ') }}, updated_at, record_key
from ranked_values
where value_rank = 1
