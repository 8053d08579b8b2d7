-- WR04: a sample without churned or merged records omits the writers that run only on those events.
{{ config(materialized='ephemeral') }}
{% set history = ref('sync_contracts', 'stg_sync__field_history') %}
{% set window_days = sync_contracts.get_config_var('writer_window_days') | int %}

with flows as (
    {{ sync_contracts.select_audited_flows() }}
),

samples as (
    select
        destination_system,
        object,
        count(*) as history_rows,
        count(distinct record_id) as records,
        min(changed_at) as first_changed_at,
        count(case when field = 'created' then 1 end) as created_count,
        count(case when is_churn then 1 end) as churned_count,
        count(case when source_type like 'MERGE%' or field like '%merged%' then 1 end) as merged_count
    from {{ history }}
    group by destination_system, object
),

activity as (
    select
        flows.flow_id,
        sum(writers.changes) as changes,
        count(case
            when writers.source_type in ('CRM_UI', 'CRM_UI_BULK_ACTION', 'CONTACTS_WEB', 'MOBILE_IOS', 'MOBILE_ANDROID')
                then 1
            when writers.source_type = 'USER' and writers.flow_ids is null then 1
        end) as manual_writer_count
    from flows
    inner join {{ ref('sync_contracts', 'sync_field_writers').render() }} as writers
        on {{ sync_contracts.matches_destination_object('writers', 'flows') }}
    group by flows.flow_id
),

-- HubSpot deletes a property's oldest revisions, so a history at the limit may not cover the audit window.
revisions as (
    select
        object,
        field
    from {{ history }}
    where destination_system like '%hubspot%' and object in ('contact', 'company', 'deal')
    group by object, record_id, field
    having
        count(*) >= case when object = 'contact' then 45 else 20 end
        and min(changed_at) > {{ sync_contracts.get_audit_window_start() }}
),

truncated_history as (
    select
        fields.flow_id,
        {{ sync_contracts.aggregate_strings('revisions.field') }} as truncated_fields
    from revisions
    inner join {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields
        on
            revisions.object = {{ sync_contracts.normalize_object_name('fields.destination_object') }}
            and revisions.field = fields.destination_field
    where fields.destination_system like '%hubspot%'
    group by fields.flow_id
),

latest_records as (
    {{ sync_contracts.select_latest_records(10) }}
),

sampled_records as (
    select distinct
        history.object,
        history.record_id
    from {{ history.render() }} as history
    where history.record_id in (select latest_records.record_id from latest_records)
),

coverage as (
    select
        flows.flow_id,
        count(case when sampled_records.record_id is null and not latest_records.is_undated then 1 end)
            as unsampled_count,
        count(case when sampled_records.record_id is null and latest_records.is_undated then 1 end) as undated_count
    from flows
    inner join latest_records
        on coalesce(
            latest_records.object = {{ sync_contracts.normalize_object_name('flows.destination_object') }}, true
        )
    left join sampled_records
        on
            latest_records.record_id = sampled_records.record_id
            and sampled_records.object = {{ sync_contracts.normalize_object_name('flows.destination_object') }}
    group by flows.flow_id
),

sample_totals as (
    select
        flows.flow_id,
        sum(samples.history_rows) as history_rows,
        sum(samples.records) as records,
        floor({{ sync_contracts.get_minutes_since('min(samples.first_changed_at)') }} / 1440) as days_covered,
        sum(samples.created_count) as created_count,
        sum(samples.churned_count) as churned_count,
        sum(samples.merged_count) as merged_count
    from flows
    left join samples on {{ sync_contracts.matches_destination_object('samples', 'flows') }}
    group by flows.flow_id
),

sample_metrics as (
    select
        sample_totals.*,
        activity.changes,
        coverage.unsampled_count,
        coverage.undated_count,
        truncated_history.truncated_fields,
        concat_ws(
            ', ',
            case when sample_totals.created_count = 0 then 'created' end,
            case when activity.changes is null then 'changed' end,
            case when sample_totals.churned_count = 0 then 'churned' end,
            case when sample_totals.merged_count = 0 then 'merged' end,
            case when coalesce(activity.manual_writer_count, 0) = 0 then 'corrected by hand' end
        ) as missing_paths
    from sample_totals
    left join activity on sample_totals.flow_id = activity.flow_id
    left join coverage on sample_totals.flow_id = coverage.flow_id
    left join truncated_history on sample_totals.flow_id = truncated_history.flow_id
)

{% for code, condition, message in [
    (
        'MISSING_PATH', "missing_paths != ''",
        "'The sample has no record that was ' || missing_paths || ': add one of each, since other writers act on them.'"
    ),
    (
        'MISSING_RECENT', 'coalesce(unsampled_count > 0, records < 10)',
        "'The sample lacks some of the ten most recently changed records: add them, since a new writer shows there first.'"
    ),
    (
        'SHORT_WINDOW', 'days_covered < ' ~ window_days,
        "'History reaches back ' || " ~ sync_contracts.format_count('greatest(days_covered, 0)', 'day')
        ~ " || ' of " ~ window_days ~ ": export more, or audit again once the fields have been tracked that long.'"
    ),
    (
        'REVISION_LIMIT', 'truncated_fields is not null',
        "'HubSpot keeps 45 revisions for a contact and 20 for a company or deal, so the history of ' || truncated_fields
        || ' covers less than the window: audit more often.'"
    ),
] %}
    select
        {{ sync_contracts.render_finding_columns(
            rule_id="'WR04'", code="'" ~ code ~ "'", severity="'WARN'", flow_id='flow_id', subject='flow_id',
            message=message,
        ) }}
    from sample_metrics
    where history_rows > 0 and {{ condition }}

    union all
{% endfor %}

{% for name, total in {
    'history_rows': 'history_rows',
    'history_records': 'records',
    'history_days_covered': 'days_covered',
    'window_days': window_days,
    'changes_in_window': 'coalesce(changes, 0)',
}.items() %}
    select {{ sync_contracts.render_summary_columns("'" ~ name ~ "'", total, 'flow_id') }}
    from sample_metrics
    where history_rows > 0

    union all
{% endfor %}

select
    {{ sync_contracts.render_check_columns(
        "'WR04'", examined='records', flow_id='flow_id',
        reason="case
            when records is not null then null
            when (select count(*) from samples) > 0
                then 'The history has rows, but none for the destination_system and destination_object of this flow.'
            else " ~ sync_contracts.quote_literal(sync_contracts.get_no_history_reason()) ~ "
        end",
    ) }}
from sample_metrics

union all

select
    {{ sync_contracts.render_check_columns(
        "'WR04'", code="'MISSING_RECENT'", examined='0', flow_id='flow_id', skipped='coalesce(undated_count, 0)',
        reason="'It is unknown whether the sample has the ten most recently changed records. ' || case
            when undated_count > 0 then 'Some records have a last-modified time that is blank, invalid or ambiguous.'
            else 'Give the records with their last-modified time (--records, or sync_changed_records).'
        end",
    ) }}
from sample_metrics
where (unsampled_count is null and records >= 10) or (unsampled_count = 0 and undated_count > 0 and records > 0)
