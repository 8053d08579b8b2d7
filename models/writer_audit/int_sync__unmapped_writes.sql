-- WR03: a flow may write only its mapped fields. Flows that share a login are checked against the union of their
-- maps.
{{ config(materialized='ephemeral') }}

with flows as (
    {{ sync_contracts.select_distinct_flows() }}
),

audited_flows as (
    {{ sync_contracts.select_audited_flows() }}
),

audited_fields as (
    {{ sync_contracts.select_audited_fields() }}
),

fields as (
    select * from {{ ref('sync_contracts', 'stg_sync__fields') }}
),

writes as (
    select
        flows.flow_id,
        writers.destination_system,
        writers.object,
        writers.field,
        writers.writer,
        writers.changes,
        flows.flow_id in (select audited_flows.flow_id from audited_flows) as is_audited,
        flows.flow_id in (select mapped_fields.flow_id from fields as mapped_fields) as has_map,
        fields.flow_id is not null or coalesce(writers.field = flows.match_key, false) as is_mapped_for_flow,
        max(case when fields.flow_id is not null or writers.field = flows.match_key then 1 else 0 end) over (
            partition by writers.destination_system, writers.object, writers.field, writers.writer
        ) = 1 as is_mapped_for_login
    from {{ ref('sync_contracts', 'sync_field_writers').render() }} as writers
    inner join flows on {{ sync_contracts.is_in_list('flows.flow_id', 'writers.flow_ids') }}
    left join fields
        on
            flows.flow_id = fields.flow_id and writers.field = fields.destination_field
            and {{ sync_contracts.matches_destination_object('writers', 'fields') }} and fields.writer = 'this_flow'
    where not {{ sync_contracts.is_crm_managed_field('writers.field', 'writers.source_type') }}
),

unmapped_writes as (
    select
        flow_id,
        object,
        field,
        sum(changes) as changes
    from writes
    where
        has_map and not is_mapped_for_login
        and (is_audited or field in (select audited_fields.destination_field from audited_fields))
    group by flow_id, object, field
),

-- Changes that cannot be attributed to one flow with a field map are counted as skipped.
skipped_writes as (
    select
        flow_id,
        object,
        field,
        changes,
        true as is_shared_login
    from writes
    where has_map and is_mapped_for_login and not is_mapped_for_flow

    union all

    select
        audited_fields.flow_id,
        writers.object,
        writers.field,
        writers.changes,
        false as is_shared_login
    from (
        select
            destination_system,
            object,
            field,
            max(changes) as changes
        from writes
        group by destination_system, object, field, writer
        having count(case when has_map then 1 end) = 0
    ) as writers
    inner join audited_fields
        on
            {{ sync_contracts.matches_destination_object('writers', 'audited_fields') }}
            and writers.field = audited_fields.destination_field
),

skipped_counts as (
    select
        flow_id,
        sum(case when is_shared_login then changes else 0 end) as shared_login_count,
        sum(case when is_shared_login then 0 else changes end) as unmapped_flow_count
    from skipped_writes
    group by flow_id
),

flow_coverage as (
    select
        audited_flows.flow_id,
        coalesce(sum(writes.changes), 0) as changes,
        count(case when not writes.has_map then 1 end) > 0 as lacks_map,
        coalesce(max(skipped_counts.shared_login_count), 0) as shared_login_count,
        coalesce(max(skipped_counts.unmapped_flow_count), 0) as unmapped_flow_count
    from audited_flows
    left join writes on audited_flows.flow_id = writes.flow_id
    left join skipped_counts on audited_flows.flow_id = skipped_counts.flow_id
    group by audited_flows.flow_id
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'WR03'", severity="'FAIL'", flow_id='flow_id', subject="object || '.' || field", field='field',
        message="'This flow changed the field ' || " ~ sync_contracts.format_count('changes', 'time')
            ~ " || ', and its map does not give it the field: take it out of the sync, or add it to the map.'",
    ) }}
from unmapped_writes

union all

select
    {{ sync_contracts.render_check_columns(
        "'WR03'", examined='changes - shared_login_count', flow_id='flow_id', reason="case
        when lacks_map then 'The flow has no rows in the field map.'
        when changes = 0 then " ~ sync_contracts.quote_literal(
            'History shows no change by this flow. Name its source_type and source_id in writers.'
            if sync_contracts.has_input('sync_field_history') else sync_contracts.get_no_history_reason()
        ) ~ "
    end", skipped='shared_login_count + unmapped_flow_count', skip_reason="concat_ws(
        ' ',
        case when shared_login_count > 0
            then 'A shared login changed fields that only another flow may write. Give each flow its own login.'
        end,
        case when unmapped_flow_count > 0
            then 'A flow with no rows in the field map changed fields of this flow. Add its rows.'
        end
    )") }}
from flow_coverage

union all

select {{ sync_contracts.render_skipped_subject_columns('flow_id', "object || '.' || field", "'WR03'") }}
from skipped_writes
where is_shared_login
