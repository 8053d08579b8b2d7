-- freshness_target_minutes must be numeric, because FR01 and OP02 compare durations with it.
select
    'CT05' as rule_id,
    case when cell is null then 'NOT CHECKED' else 'WARN' end as severity,
    flow_id,
    subject,
    column_name as field,
    expected,
    cell as actual,
    case
        when cell is null then 'freshness_target_minutes is blank in flow_inventory.'
        else 'Write the freshness target as minutes above zero, such as 1440, or no lag can be held against it.'
    end as message
from {{ ref('sync_contracts', 'int_sync__invalid_cells') }}
where column_name = 'freshness_target_minutes'
