-- depends_on: {{ ref('sync_contracts', 'int_sync__run_counts') }}
{{ config(materialized='view') }}

select
    run_at,
    flow_id,
    rule_id,
    status,
    checks,
    findings
from {{ sync_contracts.get_state_relation('runs') }}
