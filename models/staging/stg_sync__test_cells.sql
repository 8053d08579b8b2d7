{{ sync_contracts.render_contract_columns('test_plan') }}
