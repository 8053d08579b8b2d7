name: my_syncs
version: "1.0.0"
profile: my_syncs

flags:
  send_anonymous_usage_stats: false

vars:
  # Every model that calls sync_contracts.readback() must be listed here.
  sync_contracts_readbacks:
    - billing_to_crm_readback
  # Maps each input of the package to a seed, model or source.table.
