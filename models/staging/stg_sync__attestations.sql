with cells as (
    {{ sync_contracts.render_contract_columns('attestations') }}
),

attestations as (
    select
        upper({{ sync_contracts.get_contract_cell('rule_id') }}) as rule_id,
        {{ sync_contracts.get_contract_cell('flow_id') }} as flow_id,
        {{ sync_contracts.get_contract_cell('result') }} as result,
        {{ sync_contracts.get_contract_cell('attested_on') }} as attested_on_text
    from cells
    group by row_id
)

select
    rule_id,
    flow_id,
    result,
    {{ sync_contracts.parse_date('attested_on_text') }} as attested_on
from attestations
