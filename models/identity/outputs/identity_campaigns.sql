{{ config(enabled=sync_contracts.is_identity_enabled(), materialized=sync_contracts.get_joined_output_materialization()) }}

{{ sync_contracts.full_records('campaign', ['name']) }}
