{{ sync_contracts.render_placeholder_model() }}
