-- Without an exception_queue, failed records are only logged and are never reprocessed.
select
    'OP01' as rule_id,
    case when tier = 1 then 'FAIL' else 'WARN' end as severity,
    flow_id,
    flow_id as subject,
    'exception_queue' as field,
    'Records that fail are lost in a log: keep them in a queue that has an owner.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where not exception_queue and tier in (1, 2)
