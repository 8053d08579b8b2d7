-- dbt show -s sync_who_writes_this_field --vars '{field: mrr}'
select
    fields.field_path,
    fields.flow_id,
    fields.writer,
    fields.owner,
    fields.conflict_rule,
    fields.other_writers,
    flows.technical_owner
from {{ ref('sync_contracts', 'stg_sync__fields') }} as fields
left join {{ ref('sync_contracts', 'stg_sync__flows') }} as flows on fields.flow_id = flows.flow_id
where position({{ sync_contracts.quote_literal(var('field', '') | lower) }} in fields.field_path) > 0
order by fields.field_path, fields.flow_id
