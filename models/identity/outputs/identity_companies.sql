{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_joined_output_materialization(),
) }}

{{ sync_contracts.select_golden_records('company', sync_contracts.get_identity_fields() | list) }}
