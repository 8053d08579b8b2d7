-- Each copy of a pii field needs a legal basis, access control and an erasure procedure.
select
    'FO07' as rule_id,
    'WARN' as severity,
    flow_id,
    field_path as subject,
    destination_field as field,
    'This is personal data: confirm the consent basis, send less if you can, and keep it out of logs.' as message
from {{ ref('sync_contracts', 'stg_sync__fields') }}
where pii
