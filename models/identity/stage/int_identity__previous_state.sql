{{ config(enabled=sync_contracts.is_identity_enabled()) }}

-- The state of each record and the ledger's length, before this run appends events.
-- depends_on: {{ ref('sync_contracts', 'int_identity__incoming_records') }}
with record_states as (
    {{ sync_contracts.select_record_states() }}
)

select
    *,
    (
        select coalesce(max(ledger.event_number), 0)
        from {{ sync_contracts.get_state_relation('identity_ledger') }} as ledger
    ) as ledger_length
from record_states
