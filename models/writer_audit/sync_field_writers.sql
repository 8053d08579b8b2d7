with changes as (
    {{ sync_contracts.select_recent_changes() }}
),

change_counts as (
    select
        destination_system,
        object,
        field,
        source_type,
        source_id,
        max(user_id) as user_id,
        count(*) as changes,
        count(distinct record_id) as records,
        min(changed_at) as first_changed_at,
        max(changed_at) as last_changed_at
    from changes
    group by destination_system, object, field, source_type, source_id
),

cells as (
    {{ sync_contracts.read_input(
        'writers',
        columns=['destination_system', 'source_type', 'source_id', 'name', 'flow_id', 'owner'],
        required=['source_type', 'source_id', 'flow_id', 'owner'],
    ) }}
),

declared_writers as (
    select
        lower(destination_system) as destination_system,
        upper(source_type) as source_type,
        {{ sync_contracts.normalize_writer_id('source_id') }} as source_id,
        name,
        lower(flow_id) as flow_id,
        owner
    from cells
    where coalesce(source_type, source_id) is not null

    union all

    -- A source_id that equals a flow_id identifies that flow, and needs no row in writers.
    select
        destination_system,
        null as source_type,
        flow_id as source_id,
        null as name,
        flow_id,
        null as owner
    from {{ ref('sync_contracts', 'stg_sync__flows') }}
    where flow_id is not null
),

-- A match on source_id takes precedence over one on source_type alone. Salesforce history has only user IDs.
candidates as (
    select
        change_counts.*,
        declared_writers.name,
        declared_writers.owner,
        flows.flow_id,
        rank() over (
            partition by
                change_counts.destination_system, change_counts.object, change_counts.field,
                change_counts.source_type, change_counts.source_id
            order by case when declared_writers.source_id is null then 1 else 0 end
        ) as match_rank
    from change_counts
    left join declared_writers
        on
            coalesce(position(change_counts.destination_system in declared_writers.destination_system) > 0, true)
            and (
                declared_writers.source_type is null or change_counts.source_type = declared_writers.source_type
                or (change_counts.source_type = 'USER' and declared_writers.source_id is not null)
            )
            and (
                (declared_writers.source_id is null and declared_writers.source_type is not null)
                or declared_writers.source_id in (change_counts.source_id, change_counts.user_id)
                or change_counts.source_id = 'userId:' || declared_writers.source_id
                or (
                    change_counts.source_id like '005%'
                    and left(declared_writers.source_id, 15) = left(change_counts.source_id, 15)
                )
            )
    left join {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
        on declared_writers.flow_id = flows.flow_id
)

select
    destination_system,
    object,
    field,
    {{ sync_contracts.format_writer_label('source_type', 'source_id') }} as writer,
    source_type,
    source_id,
    {{ sync_contracts.redact_emails(sync_contracts.aggregate_strings('name', ';')) }} as name,
    {{ sync_contracts.aggregate_strings('flow_id', ';') }} as flow_ids,
    {{ sync_contracts.aggregate_strings('owner') }} as owner,
    changes,
    records,
    first_changed_at,
    last_changed_at
from candidates
where match_rank = 1
group by
    destination_system, object, field, source_type, source_id, changes, records, first_changed_at, last_changed_at
