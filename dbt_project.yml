name: sync_contracts
version: "0.1.0"
profile: sync_contracts
require-dbt-version: [">=1.11.0", "<3.0.0"]

# A docs block cannot be disabled, and the example's overview would replace a host's.
docs-paths: ["{{ var('sync_contracts_example_docs', 'models') }}"]

flags:
  send_anonymous_usage_stats: false

on-run-start: "{{ sync_contracts.start_run() }}{{ sync_contracts.reset_contract_seeds() }}"
on-run-end: "{{ sync_contracts.print_findings(results) }}{{ sync_contracts.explain_failed_seeds(results) }}"

# The example's vars are in vars.yml: any set here would reach projects that install the package.

models:
  sync_contracts:
    +materialized: table
    +pre-hook: "{{ sync_contracts.tune_session() }}"
    +post-hook: "{{ sync_contracts.convert_view_to_table() }}{{ sync_contracts.refresh_statistics() }}"
    inputs:
      +materialized: ephemeral
    lint:
      +materialized: ephemeral

seeds:
  sync_contracts:
    # dbt-duckdb fills an existing table by position, so reordered columns would swap in silence.
    +full_refresh: true
    +quote_columns: true
