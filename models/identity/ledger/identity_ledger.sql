{{ config(enabled=sync_contracts.is_identity_enabled(), materialized='view') }}

-- depends_on: {{ ref('sync_contracts', 'int_identity__events') }}
select {{ sync_contracts.get_ledger_columns() | join(', ') }}
from {{ sync_contracts.get_state_relation('identity_ledger') }}
