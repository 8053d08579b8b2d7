# Hooks create and write these tables. They are sources, not models, so that no refresh or config can drop them.
sources:
  - name: sync_state
    description: "The tables that outlive a run. Each is created by the first run that needs it."
    schema: "{{ var('sync_contracts_store_schema', target.schema) }}"
    tables:
      - {name: runs, identifier: sync_store__runs, description: "Append-only: the counts of each run, by flow and rule."}
      - {name: finding_events, identifier: sync_store__finding_events, description: "Append-only: each change in the state of a finding."}
      - {name: crosswalk, identifier: sync_store__crosswalk, description: "Append-only: each revision of the link from a source ID to a destination record."}
      - {name: hash_key, identifier: sync_store__hash_key, description: "One row: the secret of the keyed hashes."}
      - {name: identity_ledger, identifier: sync_store__identity_ledger, description: "Append-only: the events from which the identity map is derived."}
      - {name: identity_ledger_lengths, identifier: sync_store__identity_ledger_lengths, description: "The ledger's event count after each run, which detects a truncated ledger."}
      - {name: identity_staged, identifier: sync_store__identity_staged, description: "The latest version of each source record."}
      - {name: identity_features, identifier: sync_store__identity_features, description: "A cache of each record's normalized values."}
      - {name: identity_comparisons, identifier: sync_store__identity_comparisons, description: "A cache of the comparisons of candidate pairs."}
      - {name: identity_batches, identifier: sync_store__identity_batches, description: "The matching batches that were completed."}
      - {name: identity_proposed, identifier: sync_store__identity_proposed, description: "When each pair was first proposed."}
