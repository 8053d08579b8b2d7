{{ sync_contracts.render_contract_columns('field_map') }}
