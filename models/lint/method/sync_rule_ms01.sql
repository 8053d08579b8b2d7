-- MCP tool calls are nondeterministic, so an event or schedule trigger must not run them unattended.
select
    'MS01' as rule_id,
    'FAIL' as severity,
    flow_id,
    flow_id as subject,
    'method' as field,
    'An assistant''s tool calls vary from run to run, and nobody watches this flow: '
    || 'start it by hand, or build it with another method.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where method = 'mcp' and trigger in ('event', 'schedule')
