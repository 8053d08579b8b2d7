-- Without allowed_values, an invalid enum value cannot be detected.
select
    'FO05' as rule_id,
    'FAIL' as severity,
    flow_id,
    field_path as subject,
    destination_field as field,
    'List the allowed_values, or an option that the destination rejects will go unnoticed.' as message
from {{ ref('sync_contracts', 'stg_sync__fields') }}
where type in ('enum', 'multi_enum') and trim(replace(coalesce(allowed_values, ''), '|', '')) = ''
