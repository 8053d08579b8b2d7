models:
  - name: stg_sync__flow_cells
    description: >-
      One row for each cell of the inventory.
    columns: &cell_columns
      - {name: row_id, description: The row's number within this run. It is not the line number in the file.}
      - {name: column_name, description: The cell's column.}
      - {name: required, description: "Whether a value is required: yes, no or when_written."}
      - {name: kind, description: The column's value type.}
      - {name: allowed_values, description: "The allowed values of a list column, joined by vertical bars."}
      - {name: cell, description: "The raw text, trimmed."}
      - {name: cell_value, description: The normalized value; null if it is blank or invalid.}

  - name: stg_sync__field_cells
    description: One row for each cell of the field map.
    columns: *cell_columns

  - name: stg_sync__test_cells
    description: One row for each cell of the test plan.
    columns: *cell_columns

  - name: stg_sync__flows
    description: >-
      One row for each row of the inventory. Names and listed values are in lower case, yes and no
      are booleans, and a blank or invalid cell is null.
    columns:
      - {name: row_id, description: The row's number within this run. It is not the line number in the file.}
      - {name: flow_id, description: "The flow's unique name, in snake case."}
      - {name: source_system, description: The system that the records come from.}
      - {name: source_object, description: "The table, object or event that they come from."}
      - {name: destination_system, description: The system that the flow writes to.}
      - {name: destination_object, description: The object that it writes.}
      - {name: trigger, description: The trigger type of a run.}
      - {name: inbound_webhook, description: Whether the flow receives a webhook.}
      - {name: method, description: The integration method.}
      - {name: method_rationale, description: Why each simpler method is insufficient.}
      - {name: tier, description: The criticality; 1 is the highest.}
      - {name: decision, description: What the data is used to decide.}
      - {name: business_owner, description: The owner of the data's definition.}
      - {name: technical_owner, description: The team that operates the flow.}
      - {name: on_call, description: The on-call contact for incidents.}
      - {name: freshness_target_minutes, description: The maximum acceptable age of the data.}
      - {name: volume_records_per_day, description: The peak number of records written per day.}
      - {name: peak_per_minute, description: The peak number of records written per minute.}
      - {name: batch_size, description: Records sent in one call.}
      - {name: match_key, description: The destination field that stores the key.}
      - {name: match_key_kind, description: What kind of value the key is.}
      - {name: destination_unique, description: Whether the destination has a unique constraint on the key.}
      - {name: creates_records, description: Whether the flow creates a record when none matches.}
      - {name: side_effect, description: "The side effect that a write triggers."}
      - {name: idempotency_key, description: "The key that deduplicates side effects."}
      - {name: removal_policy, description: What happens to a record that leaves the source.}
      - {name: membership_contract, description: "Whether the destination contains only current members, or past members too."}
      - {name: retry_layers, description: "The retry layers, as name:attempts parts joined by semicolons, or none."}
      - {name: retry_after_unit, description: The unit of the Retry-After header.}
      - {name: sender_timeout_seconds, description: The webhook sender's response timeout.}
      - {name: ack_p99_seconds, description: The 99th percentile of the webhook response time.}
      - {name: ledger_retention_days, description: The retention period of the deduplication ledger.}
      - {name: max_replay_window_days, description: The age of the oldest event that can be sent again.}
      - {name: exception_queue, description: Whether failed records are stored in a monitored queue.}
      - {name: alert_oldest_age_minutes, description: The age of the oldest waiting record at which an alert fires.}
      - {name: reconciliation_cadence, description: How often the destination is read back.}
      - {name: credential_owner, description: The owner of the flow's credential.}
      - {name: api_version, description: "The destination API's version, such as 62.0 or 2026-09."}
      - {name: runbook, description: The path or URL of the incident runbook.}
      - {name: tool, description: "The product that runs the flow, such as hightouch, rudderstack, salesforce_bulk or hubspot_workflow."}
      - {name: destination_object_as_written, description: The raw text of the cell.}
      - {name: sender_timeout_seconds_as_written, description: The raw text of the cell.}
      - {name: ack_p99_seconds_as_written, description: The raw text of the cell.}
      - {name: alert_oldest_age_minutes_as_written, description: The raw text of the cell.}
      - {name: match_key_as_written, description: The raw text of the cell.}

  - name: stg_sync__fields
    description: >-
      One row for each row of the field map, normalized as in stg_sync__flows. Values, labels and units keep
      their case.
    columns:
      - {name: row_id, description: The row's number within this run. It is not the line number in the file.}
      - {name: flow_id, description: "The flow, as the inventory names it."}
      - {name: destination_system, description: The system that contains the field.}
      - {name: destination_object, description: The object that contains the field.}
      - {name: destination_field, description: The field's API name.}
      - {name: source_field, description: Where the value comes from.}
      - {name: owner, description: The system that defines the field.}
      - {name: writer, description: Whether this flow writes the field or only reads it.}
      - {name: direction, description: The sync direction. A two-way field has a row for each system written to.}
      - {name: conflict_rule, description: The rule that resolves conflicting writes.}
      - {name: blank_policy, description: What a blank in the source does to the destination's value.}
      - {name: type, description: How values are compared.}
      - {name: allowed_values, description: "An enum's values, joined by vertical bars."}
      - {name: unit_or_currency, description: "An ISO 4217 code, the column that contains one, a time zone or another unit."}
      - {name: decision_driving, description: Whether people or automations act on the value.}
      - {name: pii, description: Whether the value is personal data. Findings hide such values.}
      - {name: other_writers, description: "The field's other writers, joined by semicolons, or none."}
      - {name: notes, description: Free-text notes.}
      - {name: export_header, description: The label that a CRM export gives the field.}
      - {name: scale, description: The number of decimal places that the destination stores.}
      - {name: max_length, description: The maximum number of characters that the destination stores.}
      - {name: value_labels, description: "An enum's labels, as value=Label parts joined by vertical bars."}
      - {name: version_field, description: The column that a version or effective_time rule compares.}
      - {name: destination_field_as_written, description: The raw text of the cell.}
      - {name: conflict_rule_as_written, description: The raw text of the cell.}
      - {name: field_path, description: "The system, object and field, joined by dots."}

  - name: stg_sync__retry_layers
    description: >-
      One row for each part of a flow's retry_layers.
    columns:
      - {name: row_id, description: The flow's row in stg_sync__flows.}
      - {name: flow_id, description: The flow.}
      - {name: part, description: "The part, in lower case."}
      - {name: layer, description: The name of the retry layer.}
      - {name: attempts, description: "The number of attempts, including the first; null if the part is malformed."}

  - name: stg_sync__tests
    description: >-
      One row for each row of the test plan.
    columns:
      - {name: row_id, description: The row's number within this run. It is not the line number in the file.}
      - {name: test_id, description: The test's unique name.}
      - {name: flow_id, description: "The flow, as the inventory names it."}
      - {name: test_case, description: Which case it tests.}
      - {name: environment, description: The environment in which the test runs.}
      - {name: evidence, description: "The evidence of the result, such as a record ID or a link to a run."}
      - {name: status, description: The test's status.}
      - {name: approver, description: The approver of a test in production.}
      - {name: test_name, description: "The test's subject in findings. It is set even if test_id is null."}

  - name: stg_sync__attestations
    description: >-
      One row for each attestation.
    columns:
      - {name: rule_id, description: "The attested rule, from MP01 to MP07."}
      - {name: flow_id, description: "The flow, as the inventory names it."}
      - {name: result, description: "The attested result: pass or fail."}
      - {name: attested_on, description: The date of the attestation; null if it is invalid.}

  - name: stg_sync__waivers
    description: >-
      One row for each waiver.
    columns:
      - {name: rule_id, description: The rule whose findings are accepted.}
      - {name: flow_id, description: The flow; blank matches any.}
      - {name: subject, description: The finding's subject; blank matches any.}
      - {name: field, description: The finding's field; blank matches any.}
      - {name: reason, description: Why the finding is accepted.}
      - {name: approver, description: Who accepted it.}
      - {name: expires_on, description: "The waiver's last day, in UTC."}
      - {name: subject_is_key, description: "Whether the subject is a record's key, and so is compared exactly."}
      - {name: invalid_reason, description: "Why the waiver is invalid or expired; null if it is active."}

  - name: stg_sync__vendor_facts
    description: >-
      The package's vendor facts, with the overrides from the vendor_facts input.
    columns:
      - {name: fact, description: "The name of the fact, such as max_batch_size."}
      - {name: tool, description: Text that the flow's tool must contain; blank for any.}
      - {name: system, description: Text that the flow's destination must contain; blank for any.}
      - {name: value, description: The fact's value.}
      - {name: is_valid, description: Whether the fact name is defined and its value is valid.}
