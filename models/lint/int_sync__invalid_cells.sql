-- The cells of flow_inventory, field_map and test_plan that are invalid, or required and blank.
{{ config(materialized='table') }}

with malformed_retries as (
    select distinct row_id
    from {{ ref('sync_contracts', 'stg_sync__retry_layers') }}
    where attempts is null
),

inventory_flows as (
    select distinct flow_id from {{ ref('sync_contracts', 'stg_sync__flows') }}
),

flow_cells as (
    select
        'flow_inventory' as file,
        flows.flow_id,
        coalesce(flows.flow_id, concat_ws(' ', '(no flow_id)', flows.source_system, flows.destination_system))
            as subject,
        cells.*
    from {{ ref('sync_contracts', 'stg_sync__flow_cells').render() }} as cells
    inner join {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows on cells.row_id = flows.row_id
    left join malformed_retries on cells.row_id = malformed_retries.row_id and cells.column_name = 'retry_layers'
    where
        (cells.cell_value is null and (cells.cell is not null or cells.required = 'yes'))
        or malformed_retries.row_id is not null
),

field_cells as (
    select
        'field_map' as file,
        fields.flow_id,
        fields.field_path as subject,
        cells.*
    from {{ ref('sync_contracts', 'stg_sync__field_cells').render() }} as cells
    inner join {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields on cells.row_id = fields.row_id
    where
        cells.cell_value is null
        and (cells.cell is not null or cells.required != 'no')
        and (cells.cell is not null or cells.required = 'yes' or fields.writer = 'this_flow')
),

test_cells as (
    select
        'test_plan' as file,
        tests.flow_id,
        tests.test_name as subject,
        cells.*
    from {{ ref('sync_contracts', 'stg_sync__test_cells').render() }} as cells
    inner join {{ ref('sync_contracts', 'stg_sync__tests').render() }} as tests on cells.row_id = tests.row_id
    left join inventory_flows on tests.flow_id = inventory_flows.flow_id
    where
        (cells.cell_value is null and (cells.cell is not null or cells.required = 'yes'))
        or (cells.column_name = 'flow_id' and inventory_flows.flow_id is null)
),

invalid_cells as (
    select
        all_cells.*,
        row_number() over (
            partition by all_cells.flow_id, all_cells.subject, all_cells.column_name
            order by all_cells.file, {{ sync_contracts.collate_binary("lower(coalesce(all_cells.cell, ''))") }}
        ) as occurrence_number
    from (
        select * from flow_cells
        union all
        select * from field_cells
        union all
        select * from test_cells
    ) as all_cells
)

select
    file,
    row_id,
    flow_id,
    -- The suffix gives rows with the same subject distinct finding IDs.
    case when occurrence_number > 1 then subject || ' (' || occurrence_number || ')' else subject end as subject,
    column_name,
    kind,
    lower(cell) as cell,
    case
        when kind = 'list' then 'one of ' || replace(allowed_values, '|', ', ')
        when kind = 'yes_no' then 'yes or no'
        when kind = 'number' then 'a plain number, such as 1500 or 0.5'
        when kind = 'positive_number' then 'a number above zero'
        when kind = 'whole_number' then 'a whole number'
        when column_name = 'retry_layers' then 'none, or parts such as sdk:2;worker:5'
        when column_name = 'flow_id' then 'a flow that is in the inventory'
    end as expected
from invalid_cells
