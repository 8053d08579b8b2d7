{{ config(enabled=sync_contracts.is_identity_enabled(), materialized='view') }}

with retired_records as (
    select previous_state.record_key
    from {{ ref('sync_contracts', 'int_identity__previous_state').render() }} as previous_state
    left join {{ ref('sync_contracts', 'int_identity__decisions').render() }} as decisions
        on previous_state.record_key = decisions.left_key and decisions.is_restore
    where (previous_state.tombstone is not null or previous_state.source_state != 'live') and decisions.left_key is null
)

select
    record_key,
    content_hash,
    {{ sync_contracts.get_record_key_parts() | join(', ') }},
    {{ sync_contracts.is_test_record('environment', 'source_id') }} as is_test,
    {{ sync_contracts.get_identity_fields() | join(', ') }},
    external_ids,
    updated_at
from {{ sync_contracts.get_state_relation('identity_staged') }} as staged
where
    entity in ('company', 'person', 'campaign')
    and not exists (
        select 1 from retired_records
        where retired_records.record_key = staged.record_key
    )
