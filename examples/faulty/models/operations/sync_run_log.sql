-- The run is quick, and its source is five hours old.
select
    'billing_to_hubspot' as flow_id,
    {{ sync_contracts.format_minutes_ago(310) }} as source_through_at,
    {{ sync_contracts.format_minutes_ago(10) }} as started_at,
    {{ sync_contracts.format_minutes_ago(9) }} as finished_at,
    {{ sync_contracts.format_minutes_ago(8) }} as accepted_at,
    'success' as status
