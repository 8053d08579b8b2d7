-- A null usually comes from a failed join, so blank_policy must not be clear on a decision_driving field.
select
    'FO04' as rule_id,
    'FAIL' as severity,
    flow_id,
    field_path as subject,
    destination_field as field,
    'One failed join would erase a value that decisions rest on: use clear_on_explicit or skip_and_flag.' as message
from {{ ref('sync_contracts', 'stg_sync__fields') }}
where writer = 'this_flow' and blank_policy = 'clear' and decision_driving
