-- Two flows that write one field overwrite each other, unless conflict_rule is version or effective_time in both.
with shared_fields as (
    select
        field_path,
        count(distinct case when writer = 'this_flow' then flow_id end) as writer_count,
        count(case when writer = 'this_flow' and conflict_rule in ('version', 'effective_time') then 1 end)
        = count(writer) as all_versioned,
        {{ sync_contracts.aggregate_strings("case when writer = 'this_flow' then flow_id end") }} as flow_ids
    from {{ ref('sync_contracts', 'stg_sync__fields') }}
    where
        coalesce(writer, '') != 'read_only'
        and destination_system || destination_object || destination_field is not null
    group by field_path
    having count(distinct coalesce(flow_id, '')) > 1
),

classified_fields as (
    select
        field_path,
        case when writer_count < 2 then 'NOT CHECKED' when all_versioned then 'WARN' else 'FAIL' end as severity,
        writer_count || ' flows write this field ('
        || case when length(flow_ids) > 200 then substr(flow_ids, 1, 200) || '...' else flow_ids end || ')'
            as message_prefix
    from shared_fields
)

select
    'FO01' as rule_id,
    classified_fields.severity,
    fields.flow_id,
    fields.field_path as subject,
    fields.destination_field as field,
    case classified_fields.severity
        when 'FAIL'
            then
                classified_fields.message_prefix
                || ' and overwrite each other: give it one writer, or each its own field.'
        when 'WARN'
            then
                classified_fields.message_prefix
                || ', and a version rule binds only writers that compare the same version field: '
                || 'confirm that they do.'
        else 'Another row for one of its fields has no valid flow_id or writer in field_map.'
    end as message
from {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields
inner join classified_fields on fields.field_path = classified_fields.field_path
where fields.writer = 'this_flow'
