-- An invalid cell is reported, because it makes every rule that reads it NOT CHECKED.
select
    'CT06' as rule_id,
    'WARN' as severity,
    flow_id,
    subject,
    column_name as field,
    expected,
    cell as actual,
    'Correct ' || column_name || ' in ' || file || ' to ' || expected
    || ': until then, the rules that read it cannot pass.' as message
from {{ ref('sync_contracts', 'int_sync__invalid_cells') }}
where
    cell is not null
    and column_name != 'freshness_target_minutes'
    -- A negative number makes dependent rules NOT CHECKED, but CT06 reports only non-numeric text.
    and not (kind = 'number' and {{ sync_contracts.matches_regex('cell', '^-[0-9.]*[0-9]$') }})

union all

select
    'CT06' as rule_id,
    'WARN' as severity,
    flow_id,
    'attestations' as subject,
    'rule_id' as field,
    {{ sync_contracts.cast_to_string('null') }} as expected,
    {{ sync_contracts.cast_to_string('null') }} as actual,
    'Correct rule_id in attestations to one of MP01 to MP07: until then, the verdict counts for nothing.' as message
from {{ ref('sync_contracts', 'stg_sync__attestations') }}
where rule_id is null

union all

select
    'CT06' as rule_id,
    'WARN' as severity,
    attestations.flow_id,
    'attestations' as subject,
    'flow_id' as field,
    'a flow that is in the inventory' as expected,
    attestations.flow_id as actual,
    'Correct flow_id in attestations to a flow that is in the inventory: until then, the verdict counts for nothing.'
        as message
from {{ ref('sync_contracts', 'stg_sync__attestations').render() }} as attestations
left join {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows on attestations.flow_id = flows.flow_id
where flows.flow_id is null
