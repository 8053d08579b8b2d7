-- The scoring job writes calculated_health, account managers write health_override, and automations read health.
select
    *,
    {{ sync_contracts.effective_value('calculated_health', 'health_override', 'override_expires_on') }} as health
from {{ ref('sync_contracts', 'example_health_scores') }}
