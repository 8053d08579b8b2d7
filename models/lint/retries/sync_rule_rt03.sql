-- ledger_retention_days must cover max_replay_window_days, or a replayed event is processed twice.
select
    'RT03' as rule_id,
    case when ledger_retention_days < max_replay_window_days then 'FAIL' else 'NOT CHECKED' end as severity,
    flow_id,
    flow_id as subject,
    'ledger_retention_days' as field,
    case
        when ledger_retention_days < max_replay_window_days
            then 'An event can be replayed after the ledger forgets it: keep the ledger for the whole replay window.'
        else 'ledger_retention_days or max_replay_window_days is blank in flow_inventory.'
    end as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where coalesce(ledger_retention_days < max_replay_window_days, true)
