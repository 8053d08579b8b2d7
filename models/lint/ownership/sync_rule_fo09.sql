-- A one_way field whose owner is not the flow's source_system is written from a possibly stale copy.
select
    'FO09' as rule_id,
    'WARN' as severity,
    fields.flow_id,
    fields.field_path as subject,
    fields.destination_field as field,
    'The field belongs to ' || fields.owner || ' and is written from ' || flows.source_system
    || ', whose copy may be stale: sync it from its owner, or correct the owner.' as message
from {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields
inner join {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows on fields.flow_id = flows.flow_id
where
    fields.writer = 'this_flow'
    and fields.direction = 'one_way'
    and position(fields.owner in flows.source_system) = 0
    and position(flows.source_system in fields.owner) = 0
