-- Reverse ETL latency is the sum of a load, a model run and a sync, which usually exceeds 15 minutes.
select
    'MS02' as rule_id,
    'WARN' as severity,
    flow_id,
    flow_id as subject,
    'freshness_target_minutes' as field,
    'A load, a model run and a sync seldom fit in under 15 minutes: '
    || 'relax the target, or send events directly.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where method = 'reverse_etl' and freshness_target_minutes < 15
