{{ config(materialized='view') }}

with results as (
    select * from {{ ref('sync_contracts', 'int_sync__results') }}
    union all
    select * from {{ ref('sync_contracts', 'sync_waiver_results') }}
)

select
    *,
    {{ sync_contracts.compute_finding_id() }} as finding_id
from results
where row_type = 'finding'
