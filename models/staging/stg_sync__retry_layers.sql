with split_parts as (
    select
        row_id,
        flow_id,
        {{ sync_contracts.split_to_rows('retry_layers', ';') }} as part
    from {{ ref('sync_contracts', 'stg_sync__flows') }}
),

parts as (
    select
        row_id,
        flow_id,
        {{ sync_contracts.trim_to_null('part') }} as part
    from split_parts
),

layers as (
    select
        row_id,
        flow_id,
        part,
        {{ sync_contracts.regex_extract('part', '^([^:]*[^: ]) *:') }} as layer,
        {{ sync_contracts.regex_extract('part', '^[^:]+: *0*([1-9][0-9]*)$') }} as digits
    from parts
    where part is not null
)

select
    row_id,
    flow_id,
    part,
    layer,
    case
        when part = 'none' then 1
        -- Truncated to nine digits to prevent an integer overflow. That is still far above RT01's limit.
        else cast(substring(digits, 1, 9) as integer)
    end as attempts
from layers
