-- The destination limits an object to max_unique_keys unique properties. Record IDs and emails do not count.
with unique_keys as (
    select
        flows.flow_id,
        flows.destination_system,
        {{ sync_contracts.regex_replace('flows.destination_object', '(ies|y|s)$', '') }} as object_stem,
        flows.match_key,
        facts.max_unique_keys
    from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
    inner join {{ ref('sync_contracts', 'int_sync__flow_facts').render() }} as facts on flows.row_id = facts.row_id
    where
        (flows.destination_unique or flows.creates_records)
        and flows.match_key_kind not in ('destination_id', 'email')
),

over_limit as (
    select
        destination_system,
        object_stem,
        count(distinct match_key) as key_count
    from unique_keys
    group by destination_system, object_stem
    having count(distinct match_key) > min(max_unique_keys)
)

select
    'ID05' as rule_id,
    'FAIL' as severity,
    unique_keys.flow_id,
    unique_keys.flow_id as subject,
    'match_key' as field,
    'The flows need ' || over_limit.key_count || ' unique keys on this object, more than '
    || unique_keys.destination_system
    || ' allows: let flows share a key, or match through a crosswalk.' as message
from unique_keys
inner join over_limit
    on
        unique_keys.destination_system = over_limit.destination_system
        and unique_keys.object_stem = over_limit.object_stem
