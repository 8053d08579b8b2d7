-- A real project selects this from its loader's tables, with sync_contracts.field_history.
with changes (record_id, field, value, days_ago, source_type, source_id) as (
    values
    ('9001', 'created', null, 200, 'INTEGRATION', '48213'),
    ('9001', 'subscription_status', 'trialing', 200, 'INTEGRATION', '48213'),
    ('9001', 'subscription_status', 'active', 60, 'INTEGRATION', '48213'),
    ('9001', 'mrr', '1200.00', 60, 'INTEGRATION', '48213'),
    ('9001', 'hubspot_owner_id', '7702', 58, 'CRM_UI', 'userId:311'),
    ('9002', 'plan_name', 'Growth', 41, 'INTEGRATION', '48213'),
    ('9002', 'plan_name', 'Growth (legacy)', 40, 'CRM_UI', 'userId:311'),
    ('9002', 'hs_merged_object_ids', '9007', 22, 'MERGE_OBJECTS', null),
    ('9003', 'subscription_status', 'canceled', 9, 'INTEGRATION', '48213'),
    ('9003', 'mrr', '0.00', 9, 'INTEGRATION', '48213')
)

select
    'hubspot' as destination_system,
    'companies' as object,
    record_id,
    field,
    value,
    {{ sync_contracts.format_minutes_ago('days_ago * 1440') }} as changed_at,
    source_type,
    source_id
from changes
