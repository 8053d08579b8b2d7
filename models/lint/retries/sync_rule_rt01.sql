-- Each retry layer repeats all the attempts of the layer below it, so the total is their product.
with retries as (
    select
        flows.flow_id,
        count(layers.part) as layer_count,
        count(case when layers.attempts > 1 then 1 end) as retrying_layers,
        -- SQL has no product aggregate, so logarithms are summed. The threshold 10.5 absorbs floating-point error.
        sum(ln(layers.attempts)) > ln(10.5) as exceeds_limit
    from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
    left join {{ ref('sync_contracts', 'stg_sync__retry_layers').render() }} as layers on flows.row_id = layers.row_id
    group by flows.row_id, flows.flow_id
)

select
    'RT01' as rule_id,
    case when exceeds_limit then 'FAIL' else 'WARN' end as severity,
    flow_id,
    flow_id as subject,
    'retry_layers' as field,
    case
        when exceeds_limit
            then 'One failure becomes more than 10 calls, which prolongs an outage: retry in one layer, and less often.'
        when layer_count = 0 then 'List what retries, or write none, since SDKs and tools retry unasked.'
        else 'Several layers retry, and their attempts multiply: let one retry, and set the others to 1.'
    end as message
from retries
where exceeds_limit or retrying_layers > 1 or layer_count = 0
