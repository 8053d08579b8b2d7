-- Users, workflows and imports in other_writers also overwrite the field, so it needs a conflict_rule.
select
    'FO02' as rule_id,
    case when conflict_rule in ('version', 'effective_time') then 'WARN' else 'FAIL' end as severity,
    flow_id,
    field_path as subject,
    destination_field as field,
    case
        when conflict_rule in ('version', 'effective_time')
            then 'A version rule binds only writers that compare the same version field: confirm that the others do.'
        else 'Something else changes this field and the last write wins: stop it, or choose a conflict rule.'
    end as message
from {{ ref('sync_contracts', 'stg_sync__fields') }}
where
    writer = 'this_flow'
    and other_writers is not null
    and (conflict_rule in ('none', 'version', 'effective_time') or conflict_rule_as_written is null)
