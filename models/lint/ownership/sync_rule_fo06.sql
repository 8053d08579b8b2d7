-- Amounts cannot be compared or summed without unit_or_currency.
select
    'FO06' as rule_id,
    case when decision_driving then 'FAIL' else 'WARN' end as severity,
    flow_id,
    field_path as subject,
    destination_field as field,
    'Give the currency''s code, or the column that holds it, or unlike amounts will be added up.' as message
from {{ ref('sync_contracts', 'stg_sync__fields') }}
where type = 'currency' and unit_or_currency is null
