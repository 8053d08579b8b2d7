models:
  - name: stg_sync__ipaas_results
    description: The seed that `sync-contracts ipaas --write-seed` writes, with typed columns.
    columns:
      - {name: flow_id, description: "The flow that the export implements, if one was named."}
      - {name: file, description: The export's path.}
      - {name: rule_id, description: The IX rule.}
      - {name: row_type, description: "check, finding, or not_applicable for a rule that does not apply to the export."}
      - {name: examined, description: "For a check, how many steps the rule examined."}
      - {name: skipped, description: "For a check, how many steps in its scope it could not examine."}
      - {name: reason, description: "For a check, why steps were skipped."}
      - {name: code, description: "For a finding, its subtype within the rule."}
      - {name: severity, description: "For a finding, FAIL or WARN."}
      - {name: subject, description: "For a finding, the step or workflow."}
      - {name: field, description: "For a finding, the header, CRM field or contract column, if any."}
      - {name: expected, description: "For a finding, the contract's value."}
      - {name: actual, description: "For a finding, the export's value."}
      - {name: message, description: "For a finding, the violation and its fix."}
      - {name: checked_on, description: "The UTC date on which the export was checked."}
      - {name: contract_hash, description: "For IX20 to IX23, the hash of the contract values that were checked."}
      - {name: is_readable, description: "False if format_version, row_type or severity is invalid."}

  - name: int_sync__ipaas_contracts
    description: The contract values of each flow that IX20 to IX23 compare with an n8n or Make export.
    columns:
      - {name: flow_id, description: The flow's ID.}
      - {name: method, description: The integration method. An ipaas flow must have an export.}
      - {name: destination_system, description: The system that the flow writes to.}
      - {name: destination_object, description: The record type that the flow writes.}
      - {name: match_key, description: The destination field that stores the match key.}
      - {name: trigger, description: The flow's trigger type.}
      - {name: inbound_webhook, description: Whether the flow receives a webhook.}
      - {name: freshness_target_minutes, description: The maximum data age in minutes.}
      - {name: creates_records, description: Whether the flow creates records.}
      - {name: removal_policy, description: The action for a record that is removed from the source.}
      - {name: terms_hash, description: The hash of the contract values that IX20 to IX22 read.}
      - {name: fields_hash, description: The hash of the fields that the flow may write.}

  - name: sync_ipaas_results
    description: >-
      The findings and checks of n8n and Make exports. An ipaas flow with no results, or with stale
      ones, is NOT CHECKED.
    data_tests:
      # One test covers all IX rules, because their metadata is defined in Python.
      - sync_contracts.rule_passes:
          name: IX
          arguments: {rule_id: IX%}
          config:
            tags: [IX, IX01, IX02, IX03, IX04, IX05, IX06, IX07, IX08, IX09, IX10, IX11, IX12, IX13,
                   IX14, IX20, IX21, IX22, IX23]
