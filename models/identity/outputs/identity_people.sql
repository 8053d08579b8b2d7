{{ config(enabled=sync_contracts.identity_is_on(), materialized=sync_contracts.get_joined_output_materialization()) }}

{{ sync_contracts.full_records('person', sync_contracts.identity_fields() | list) }}
