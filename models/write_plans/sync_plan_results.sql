-- The write plans' held writes (R10) and exceptions (WP01).
{% set columns = sync_contracts.get_plan_column_types() | join(', ') %}

with plans as (
    select {{ sync_contracts.render_plan_columns() }}
    where false
    {% for name in sync_contracts.get_config_var('write_plans') | unique %}
        union all
        select {{ columns }} from {{ ref(project_name, name) }}
    {% endfor %}
),

messages (reason, message) as (
    values
    {% for reason, message in sync_contracts.get_exception_messages().items() %}
        ('{{ reason }}', {{ sync_contracts.quote_literal(message) }}){{ ',' if not loop.last }}
    {% endfor %}
),

action_counts as (
    select
        sync_flow_id as flow_id,
        action,
        count(*) as key_count,
        count(case when reason = 'in_flight' then 1 end) as pending_count,
        count(case when sync_saw_records then 1 end) as exported_count,
        min(sync_export_status) as export_status
    from plans
    group by sync_flow_id, action
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'WP01'", code='upper(plans.reason)', severity="'WARN'", flow_id='plans.sync_flow_id',
        subject='plans.sync_subject', field='plans.sync_fields', message='messages.message',
        actual='case when not plans.sync_hides_ids and plans.sync_fields is null then plans.destination_id end',
        record_ids='case when not plans.sync_hides_ids then plans.destination_id end',
    ) }}
from plans
inner join messages on plans.reason = messages.reason
where plans.action = 'exception'

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'R10'", code="'REMOVAL_GUARD'", severity="'FAIL'", flow_id='sync_flow_id', subject='sync_flow_id',
        field='substr(reason, 6)', actual='count(*)', message='min(sync_note)',
    ) }}
from plans
where sync_note is not null
group by sync_flow_id, reason

union all

select
    {{ sync_contracts.render_check_columns(
        'rules.rule_id', 'sum(action_counts.key_count - action_counts.pending_count)', 'action_counts.flow_id',
        skipped='sum(action_counts.pending_count)',
        skip_reason="'Some rows are pending: they changed too recently to be in the export.'", reason="case
        when sum(action_counts.exported_count) = 0
            then 'The destination has no keyed row, which may only mean that its export failed.'
    end") }}
from action_counts
cross join (values ('WP01'), ('R10')) as rules (rule_id)
group by rules.rule_id, action_counts.flow_id

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'R11'", code="'STALE_DESTINATION'", severity="'FAIL'", flow_id='flow_id', subject='flow_id',
        field="'plan'",
        message="'The export lags by more than the reconciliation cadence, so no write is released: export it again.'",
    ) }}
from action_counts
where export_status = 'stale'
group by flow_id

union all

select {{ sync_contracts.render_check_columns("'R11'", 'sum(key_count)', 'flow_id') }}
from action_counts
where export_status is not null
group by flow_id

union all

select {{ sync_contracts.render_check_columns("'WP01'", '0', reason="'No write plan ran.'") }}
where not exists (select 1 from action_counts)

union all

select {{ sync_contracts.render_summary_columns("'plan_' || action", 'key_count', 'flow_id') }}
from action_counts

{% if not sync_contracts.is_crosswalk_enabled() %}
    union all

    select distinct
        {{ sync_contracts.render_check_columns(
            'rules.rule_id', '0', 'action_counts.flow_id',
            reason="'No --crosswalk was given, so the next plan will not know of these creates and tombstones.'",
        ) }}
    from action_counts
    cross join (values ('XW01'), ('XW02'), ('XW03'), ('XW04'), ('XW05')) as rules (rule_id)
{% endif %}

{% for name in sync_contracts.list_unlisted_plans() %}
    union all

    select
        {{ sync_contracts.render_finding_columns(
            rule_id="'WP01'", code="'PLAN_NOT_LISTED'", severity="'FAIL'", subject=sync_contracts.quote_literal(name),
            message="'This plan is not in the var sync_contracts_write_plans, so what it holds back is not reported: add it.'",
        ) }}
{% endfor %}
