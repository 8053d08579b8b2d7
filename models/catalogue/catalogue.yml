models:
  - name: sync_catalogue
    description: The contents of the catalogue in dbt docs, with one row for each value. Email addresses are redacted.
    columns:
      - {name: flow_id, description: The flow.}
      - {name: part, description: "`flow`, `field`, `export` (a finding in its n8n or Make export), `coverage` (a check of it) or `model`."}
      - {name: item, description: "The field, the finding or the model that the value belongs to."}
      - {name: name, description: "The contract's column, or the export's step."}
      - {name: value, description: The cell or the message.}
      - {name: fingerprint, description: A hash of all the flow's values.}

  - name: sync_catalogue_results
    description: Flows whose page in dbt docs is out of date.
    data_tests:
      - sync_contracts.rule_passes:
          name: CA01
          arguments: {rule_id: CA01}
          config:
            tags: [CA01]
            meta:
              title: The catalogue is stale
              when: "WARN: a flow's page in dbt docs is missing, left over, or written from an older contract."
              why: People look there to learn who owns a field, and act on what they read.
              fix: Run `sync-contracts catalogue`, and commit the files that it writes.
