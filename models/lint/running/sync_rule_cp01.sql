-- The destination limits the batch size, the calls per minute and the calls per day.
with flow_volumes as (
    select
        flows.flow_id,
        flows.batch_size,
        flows.peak_per_minute,
        flows.volume_records_per_day,
        facts.max_batch_size,
        coalesce(facts.max_bulk_batch_size, facts.max_batch_size) as batch_size_limit,
        facts.max_calls_per_minute,
        facts.max_calls_per_day,
        greatest(coalesce(flows.batch_size, facts.max_batch_size), 1) as records_per_call
    from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
    inner join {{ ref('sync_contracts', 'int_sync__flow_facts').render() }} as facts on flows.row_id = facts.row_id
),

limit_checks as (
    select
        flow_id,
        case
            when batch_size > batch_size_limit then 'batch_size'
            when peak_per_minute / records_per_call > max_calls_per_minute then 'peak_per_minute'
            when volume_records_per_day / records_per_call > max_calls_per_day then 'volume_records_per_day'
        end as exceeded_column,
        case
            when max_batch_size + max_calls_per_day is null
                then 'No limits are known for this destination: add them to vendor_facts.'
            when batch_size + peak_per_minute + volume_records_per_day is null
                then 'batch_size, peak_per_minute or volume_records_per_day is blank in flow_inventory.'
            when batch_size > max_batch_size then 'Only a bulk API takes this batch_size, and tool does not name one.'
        end as unchecked_reason
    from flow_volumes
)

select
    'CP01' as rule_id,
    case when exceeded_column is null then 'NOT CHECKED' else 'WARN' end as severity,
    flow_id,
    flow_id as subject,
    exceeded_column as field,
    case
        when exceeded_column is null then unchecked_reason
        when exceeded_column = 'batch_size'
            then 'The destination refuses a batch this large: send fewer records in a call.'
        else
            'This volume needs more calls than the destination allows: send larger batches or only changes, '
            || 'or put your plan''s limit in vendor_facts.'
    end as message
from limit_checks
where exceeded_column is not null or unchecked_reason is not null
