-- The hashes detect a contract change made after an export was checked.
with written_fields as (
    select
        flow_id,
        {{ sync_contracts.aggregate_strings(
            "concat_ws('.', destination_system, destination_object, destination_field)"
        ) }} as field_list
    from {{ ref('sync_contracts', 'stg_sync__fields') }}
    where writer = 'this_flow'
    group by flow_id
)

select
    flows.flow_id,
    flows.method,
    flows.destination_system,
    flows.destination_object,
    flows.match_key,
    flows.trigger,
    flows.inbound_webhook,
    flows.freshness_target_minutes,
    flows.creates_records,
    flows.removal_policy,
    'md5:' || md5(concat_ws(
        '|',
        flows.destination_system,
        flows.destination_object,
        flows.trigger,
        flows.removal_policy,
        flows.retry_layers,
        case when flows.inbound_webhook then 'webhook' when not flows.inbound_webhook then 'no webhook' end,
        case when flows.creates_records then 'creates' when not flows.creates_records then 'only updates' end,
        -- Cast to whole seconds, because the engines format fractions differently.
        cast(floor(least(flows.freshness_target_minutes, 1e9) * 60) as bigint)
    )) as terms_hash,
    'md5:' || md5(concat_ws('|', flows.destination_object, flows.match_key, written_fields.field_list)) as fields_hash
from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
left join written_fields on flows.flow_id = written_fields.flow_id
where flows.flow_id is not null
