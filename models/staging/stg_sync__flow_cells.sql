{{ sync_contracts.render_contract_columns('flow_inventory') }}
