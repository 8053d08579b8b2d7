-- A blank required cell is a FAIL. The placeholder to_do in a draft contract is a WARN.
with draft_columns as (
    select
        flows.flow_id,
        'flow_inventory' as file,
        cells.column_name
    from {{ ref('sync_contracts', 'stg_sync__flow_cells').render() }} as cells
    inner join {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows on cells.row_id = flows.row_id
    where lower(cells.cell_value) = 'to_do'
    union distinct
    select
        fields.flow_id,
        'field_map' as file,
        cells.column_name
    from {{ ref('sync_contracts', 'stg_sync__field_cells').render() }} as cells
    inner join {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields on cells.row_id = fields.row_id
    where lower(cells.cell_value) = 'to_do'
)

select
    'CT01' as rule_id,
    'FAIL' as severity,
    flow_id,
    subject,
    column_name as field,
    'Fill in ' || column_name || ' in ' || file || ': the contract is incomplete without it.' as message
from {{ ref('sync_contracts', 'int_sync__invalid_cells') }}
where cell is null

union all

select
    'CT01' as rule_id,
    'WARN' as severity,
    flow_id,
    file as subject,
    column_name as field,
    'The flow is still a draft: replace each to_do, and check the cells that were guessed.' as message
from draft_columns
