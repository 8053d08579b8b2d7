{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_joined_output_materialization(),
) }}

with singleton_records as (
    {{ sync_contracts.select_singleton_records() }}
),

chosen_values as (
    {{ sync_contracts.unpivot_field_values('singleton_records') }}
    union all
    select * from {{ ref('sync_contracts', 'int_identity__chosen_values') }}
)

select
    entity,
    canonical_id,
    field,
    source_system,
    source_account,
    environment,
    source_id,
    updated_at
from chosen_values
