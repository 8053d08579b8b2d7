with runs (flow_id, minutes_ago, source_lag, processing, acceptance, status) as (
    values
    ('billing_to_hubspot', 64, 1, 1, 1, 'success'),
    ('billing_to_hubspot', 34, 1, 1, 1, 'failed'),
    ('billing_to_hubspot', 4, 1, 1, 1, 'success'),
    ('usage_to_salesforce', 1700, 95, 12, 4, 'success'),
    ('usage_to_salesforce', 260, 80, 14, 5, 'success'),
    ('churn_risk_audience', 300, 1510, 3, 1, 'success'),
    ('webinar_signup_to_hubspot', 12, 0, 1, 1, 'success'),
    ('support_tier_to_salesforce', 95, 10, 2, 1, 'success')
)

select
    flow_id,
    {{ sync_contracts.format_minutes_ago('minutes_ago + source_lag') }} as source_through_at,
    {{ sync_contracts.format_minutes_ago('minutes_ago') }} as started_at,
    {{ sync_contracts.format_minutes_ago('minutes_ago - processing') }} as finished_at,
    case
        when status = 'success' then {{ sync_contracts.format_minutes_ago('minutes_ago - processing - acceptance') }}
    end as accepted_at,
    status
from runs
