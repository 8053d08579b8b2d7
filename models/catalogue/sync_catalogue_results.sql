-- CA01 compares the contract fingerprint stored in each page with the current one.
with pages as (
    {{ sync_contracts.get_catalogue_pages() }}
),

flows as (
    select distinct
        flow_id,
        fingerprint
    from {{ ref('sync_contracts', 'sync_catalogue') }}
),

page_comparisons as (
    select
        coalesce(flows.flow_id, pages.flow_id) as flow_id,
        case
            when pages.flow_id is null then 'has no page for this flow'
            when flows.flow_id is null then 'still has a page for this flow, which has left the inventory'
            when flows.fingerprint != pages.fingerprint then 'shows an older contract for this flow'
        end as mismatch
    from flows
    full join pages on flows.flow_id = pages.flow_id
    where exists (select any_page.flow_id from pages as any_page)
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'CA01'", severity="'WARN'", flow_id='flow_id', subject='flow_id',
        message="'The catalogue in dbt docs ' || mismatch || ': run sync-contracts catalogue.'",
    ) }}
from page_comparisons
where mismatch is not null

union all

select
    {{ sync_contracts.render_check_columns(
        "'CA01'", examined='count(*)',
        reason="case when count(*) = 0 then 'There is no catalogue yet: run sync-contracts catalogue.' end",
    ) }}
from page_comparisons
