{{ config(enabled=sync_contracts.is_identity_enabled()) }}

-- Depends on every model that the review page reads, so a new built_at signals a completed build.
-- depends_on: {{ ref('sync_contracts', 'int_identity__review_decision_ranks') }}
-- depends_on: {{ ref('sync_contracts', 'int_identity__review_records') }}
-- depends_on: {{ ref('sync_contracts', 'int_identity__review_holdings') }}
-- depends_on: {{ ref('sync_contracts', 'identity_coverage') }}
-- depends_on: {{ ref('sync_contracts', 'sync_identity_results') }}
select {{ sync_contracts.get_current_timestamp() }} as built_at
