-- dbt show -s sync_flows_with_personal_data
select
    flows.flow_id,
    {{ sync_contracts.aggregate_strings('coalesce(fields.destination_field, flows.match_key)') }} as personal_fields,
    flows.source_system,
    flows.destination_system,
    flows.removal_policy,
    flows.business_owner
from {{ ref('sync_contracts', 'stg_sync__flows') }} as flows
left join {{ ref('sync_contracts', 'stg_sync__fields') }} as fields on flows.flow_id = fields.flow_id and fields.pii
where fields.pii or flows.match_key_kind = 'email'
group by flows.flow_id, flows.source_system, flows.destination_system, flows.removal_policy, flows.business_owner
order by flows.flow_id
