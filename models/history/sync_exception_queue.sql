with flows as (
    {{ sync_contracts.select_distinct_flows() }}
),

queue as (
    select
        history.*,
        {{ sync_contracts.get_minutes_since('history.first_seen') }} as age_minutes,
        not history.waived and {{ sync_contracts.is_exception('history') }} as is_exception
    from {{ ref('sync_contracts', 'sync_finding_history').render() }} as history
    where history.state != 'ended'
)

select
    queue.finding_id,
    queue.rule_id,
    queue.code,
    queue.severity,
    queue.flow_id,
    queue.subject,
    queue.field,
    queue.file,
    queue.cause,
    coalesce(current_findings.message, queue.message) as message,
    queue.record_ids,
    queue.waived,
    queue.state,
    flows.technical_owner as owner,
    flows.business_owner,
    queue.first_seen,
    queue.last_seen,
    queue.age_minutes,
    queue.is_exception and coalesce(queue.age_minutes > flows.alert_oldest_age_minutes, false) as is_overdue
from queue
left join flows on queue.flow_id = flows.flow_id
left join {{ ref('sync_contracts', 'sync_findings').render() }} as current_findings
    on queue.finding_id = current_findings.finding_id
