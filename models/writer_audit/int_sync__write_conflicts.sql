-- WR02 detects the sequence: A sets x, B sets y, A sets x, B sets y. A read-back between two writes can miss it.
{{ config(materialized='ephemeral') }}
{# source_id is unique to each import, so all imports are treated as one writer. #}
{% set writer = sync_contracts.format_writer_label(
    'source_type', "case when source_type != 'IMPORT' then source_id end"
) %}
{% set no_history_reason = sync_contracts.quote_literal(sync_contracts.get_no_history_reason()) %}
{% set no_values_reason = sync_contracts.quote_literal(
    'History has changes without values, so a restored value cannot be detected. '
    ~ 'Salesforce keeps none for long text and multi-select fields.'
) %}
{% set shared_label_reason = sync_contracts.quote_literal(
    'A value alternates under one label that several workflows, imports or flows can share. Check those that set the field.'
) %}

with fields as (
    {{ sync_contracts.select_audited_fields() }}
),

recent_changes as (
    {{ sync_contracts.select_recent_changes() }}
),

-- Several workflows, imports or flows can share one of these writer labels.
shared_labels as (
    select distinct {{ writer }} as writer
    from {{ ref('sync_contracts', 'sync_field_writers') }}
    where source_id is null or source_type = 'IMPORT' or flow_ids like '%;%'
),

changes as (
    select
        destination_system,
        object,
        record_id,
        field,
        changed_at,
        value_fingerprint,
        {{ writer }} as writer
    from recent_changes
    where field in (select fields.destination_field from fields)
),

-- A conflict needs four changes and a repeated value. Filtering on that first avoids sorting most rows.
conflict_candidates as (
    select
        object,
        record_id,
        field
    from changes
    group by object, record_id, field
    having
        count(value_fingerprint) >= 4
        and count(distinct value_fingerprint) between 2 and count(value_fingerprint) - 2
),

ordered_changes as (
    select
        changes.*,
        lag(changes.value_fingerprint) over (
            partition by changes.destination_system, changes.object, changes.record_id, changes.field
            order by changes.changed_at, changes.writer
        ) as previous_fingerprint
    from changes
    inner join conflict_candidates
        on
            changes.object = conflict_candidates.object and changes.record_id = conflict_candidates.record_id
            and changes.field = conflict_candidates.field
    where changes.value_fingerprint is not null
),

transitions as (
    select
        destination_system,
        object,
        record_id,
        field,
        writer,
        lag(writer, 1) over cell_window as previous_writer,
        writer = lag(writer, 2) over cell_window and value_fingerprint = lag(value_fingerprint, 2) over cell_window
        and lag(writer, 1) over cell_window = lag(writer, 3) over cell_window
        and previous_fingerprint = lag(value_fingerprint, 3) over cell_window as restores_value
    from ordered_changes
    where value_fingerprint is distinct from previous_fingerprint
    window cell_window as (partition by destination_system, object, record_id, field order by changed_at, writer)
),

conflicts as (
    select
        fields.flow_id,
        transitions.record_id,
        transitions.field,
        min({{ sync_contracts.collate_binary('least(transitions.writer, transitions.previous_writer)') }})
            as first_writer,
        max({{ sync_contracts.collate_binary('greatest(transitions.writer, transitions.previous_writer)') }})
            as second_writer
    from transitions
    inner join fields
        on
            {{ sync_contracts.matches_destination_object('transitions', 'fields') }}
            and transitions.field = fields.destination_field
    where transitions.restores_value and transitions.writer != transitions.previous_writer
    group by fields.flow_id, transitions.record_id, transitions.field
),

unattributed_transitions as (
    select
        fields.flow_id,
        transitions.record_id,
        count(*) as change_count
    from transitions
    inner join fields
        on
            {{ sync_contracts.matches_destination_object('transitions', 'fields') }}
            and transitions.field = fields.destination_field
    inner join shared_labels on transitions.writer = shared_labels.writer
    where transitions.restores_value and transitions.writer = transitions.previous_writer
    group by fields.flow_id, transitions.record_id
),

change_counts as (
    select
        destination_system,
        object,
        field,
        count(*) as change_count,
        count(*) - count(value_fingerprint) as valueless_count
    from changes
    group by destination_system, object, field
),

field_coverage as (
    select
        fields.flow_id,
        fields.destination_field as field,
        sum(change_counts.change_count) as change_count,
        sum(change_counts.valueless_count) as valueless_count
    from fields
    left join change_counts
        on
            {{ sync_contracts.matches_destination_object('change_counts', 'fields') }}
            and fields.destination_field = change_counts.field
    group by fields.flow_id, fields.destination_field
),

unattributed_counts as (
    select
        flow_id,
        sum(change_count) as change_count
    from unattributed_transitions
    group by flow_id
),

flow_coverage as (
    select
        flows.flow_id,
        count(field_coverage.field) as field_count,
        sum(field_coverage.change_count) as change_count,
        coalesce(sum(field_coverage.valueless_count), 0) as valueless_count,
        coalesce(max(unattributed_counts.change_count), 0) as unattributed_count
    from ({{ sync_contracts.select_audited_flows() }}) as flows
    left join field_coverage on flows.flow_id = field_coverage.flow_id
    left join unattributed_counts on flows.flow_id = unattributed_counts.flow_id
    group by flows.flow_id
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'WR02'", severity="'FAIL'", flow_id='flow_id', subject='record_id', field='field',
        record_ids='record_id',
        message="first_writer || ' and ' || second_writer
            || ' keep restoring their own value: stop one of them, or give each its own field.'",
    ) }}
from conflicts

union all

select
    {{ sync_contracts.render_check_columns(
        "'WR02'", flow_id='flow_id', examined='change_count - valueless_count - unattributed_count',
        reason="case
            when field_count = 0 then 'The flow has no rows in the field map.'
            when change_count is null then " ~ no_history_reason ~ "
        end",
        skipped='valueless_count + unattributed_count',
        skip_reason="concat_ws(
            ' ', case when valueless_count > 0 then " ~ no_values_reason ~ " end,
            case when unattributed_count > 0 then " ~ shared_label_reason ~ " end
        )",
    ) }}
from flow_coverage

union all

select
    {{ sync_contracts.render_check_columns(
        "'WR02'", examined='0', flow_id='flow_id', field='field', reason=no_history_reason
    ) }}
from field_coverage
where change_count is null and {{ 'true' if sync_contracts.has_input('sync_field_history') else 'false' }}

union all

select
    {{ sync_contracts.render_check_columns(
        "'WR02'", code="'WR02'", examined='0', flow_id='flow_id', field='field', reason=no_values_reason
    ) }}
from field_coverage
where valueless_count > 0

union all

select {{ sync_contracts.render_skipped_subject_columns('flow_id', 'record_id', "'WR02'") }}
from unattributed_transitions
