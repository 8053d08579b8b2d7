-- depends_on: {{ ref('sync_contracts', 'stg_sync__crosswalk') }}
-- depends_on: {{ ref('sync_contracts', 'sync_readback_results') }}
-- depends_on: {{ ref('sync_contracts', 'sync_plan_results') }}
{{ config(materialized='view') }}

with current_links as (
    {{ sync_contracts.select_current_links() }}
)

select
    source_system,
    source_id,
    destination_system,
    destination_id,
    entity,
    status,
    first_seen,
    last_verified,
    match_key,
    changed_at,
    failures,
    secret_fingerprint,
    restored_at,
    restored_by,
    restored_ids
from current_links
