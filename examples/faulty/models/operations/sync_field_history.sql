-- A workflow fights the billing worker, which also writes a field that is not its own.
with changes (field, value, minutes_ago, source_type, source_id) as (
    values
    ('subscription_status', 'active', 125, 'INTEGRATION', '48213'),
    ('subscription_status', 'trialing', 120, 'AUTOMATION_PLATFORM', 'enrollmentId:71'),
    ('subscription_status', 'active', 65, 'INTEGRATION', '48213'),
    ('subscription_status', 'trialing', 60, 'AUTOMATION_PLATFORM', 'enrollmentId:72'),
    ('hubspot_owner_id', '7702', 65, 'INTEGRATION', '48213')
)

select
    'hubspot' as destination_system,
    'companies' as object,
    '9001' as record_id,
    field,
    value,
    {{ sync_contracts.format_minutes_ago('minutes_ago') }} as changed_at,
    source_type,
    source_id
from changes
