-- A method other than native costs more to maintain, so it requires a method_rationale.
select
    'CT04' as rule_id,
    'WARN' as severity,
    flow_id,
    flow_id as subject,
    'method_rationale' as field,
    'Say why each simpler method would not do, since this one is more to maintain.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where method != 'native' and method_rationale is null
