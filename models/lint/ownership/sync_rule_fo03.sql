-- A two_way field needs a conflict_rule to resolve concurrent writes.
select
    'FO03' as rule_id,
    case when conflict_rule = 'none' then 'FAIL' else 'WARN' end as severity,
    flow_id,
    field_path as subject,
    destination_field as field,
    case
        when conflict_rule = 'none'
            then 'Each system will overwrite the other in a loop: choose a conflict rule, or make the field one-way.'
        else 'People can act on an edit that the owner then undoes: make the field one-way, with an override beside it.'
    end as message
from {{ ref('sync_contracts', 'stg_sync__fields') }}
where direction = 'two_way' and (conflict_rule = 'none' or (conflict_rule = 'owner_wins' and decision_driving))
