-- The inventory and the field map must describe the same flows.
with mapped_flows as (
    select distinct flow_id from {{ ref('sync_contracts', 'stg_sync__fields') }}
)

select
    'FO08' as rule_id,
    'FAIL' as severity,
    mapped_flows.flow_id,
    mapped_flows.flow_id as subject,
    'flow_id' as field,
    'The field map names this flow and the inventory does not, so nobody owns it: add it, or correct the ID.' as message
from mapped_flows
left join {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows on mapped_flows.flow_id = flows.flow_id
where mapped_flows.flow_id is not null and flows.flow_id is null

union all

select
    'FO08' as rule_id,
    'WARN' as severity,
    flows.flow_id,
    flows.flow_id as subject,
    'flow_id' as field,
    'Add this flow''s fields to the field map, or nothing checks what it writes.' as message
from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
left join mapped_flows on flows.flow_id = mapped_flows.flow_id
where
    flows.method in ('native', 'ipaas', 'reverse_etl', 'custom')
    and flows.flow_id is not null
    and mapped_flows.flow_id is null
    and exists (select any_row.flow_id from mapped_flows as any_row)
