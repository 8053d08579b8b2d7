models:
  - name: int_sync__results
    description: >-
      The findings, checks and counts of every feature, in one schema.
      Each read-back, and each model named sync_<part>_results, has these columns too.
    columns: &result_columns
      - {name: row_type, description: "finding, check, not_applicable, skipped_subject, summary or error; or a row for the crosswalk."}
      - {name: rule_id, description: The rule of a finding or check.}
      - {name: code, description: "The kind of a finding, or the name of a count."}
      - {name: severity, description: FAIL or WARN.}
      - {name: flow_id, description: "The flow, if any."}
      - {name: subject, description: "The record key, flow or field of a finding."}
      - {name: field, description: "The destination field or contract column, if any."}
      - {name: expected, description: "The expected value, or `[hidden]`."}
      - {name: actual, description: "The actual value, or `[hidden]`."}
      - {name: cause, description: "A finding's likely reason, if known."}
      - {name: message, description: The problem and its remedy.}
      - {name: file, description: "The n8n or Make export, if any."}
      - {name: record_ids, description: "The destination records concerned, if known."}
      - {name: reason, description: Why a check could not run.}
      - {name: examined, description: "The number of items that a check examined, or a count's total."}
      - {name: skipped, description: How many rows in a check's scope were not compared.}
      - {name: checked_at, description: "When the row was computed, in UTC."}

  - name: int_sync__findings
    description: Every finding with its ID, before waivers.

  - name: sync_waiver_results
    description: Waivers that have no effect.
    columns: *result_columns
    data_tests:
      - sync_contracts.rule_passes:
          name: WV01
          arguments: {rule_id: WV01}
          config:
            tags: [WV01]
            meta:
              title: A waiver has no effect
              when: >-
                WARN: a waiver has expired, lacks a rule, reason, approver or expiry, or matches
                nothing although its rule ran. A mistyped rule or flow is reported too.
              why: >-
                Whoever wrote it believes that a finding is accepted, and it is not. One that
                matches nothing today would suppress a future finding.
              fix: Complete or renew the waiver, or remove it.

  - name: sync_findings
    description: One row for each finding of the last run.
    columns:
      - {name: finding_id, description: "A hash of the rule, code, flow, subject, field and file. It is stable between runs."}
      - {name: rule_id, description: "The rule, such as ID01 or R4."}
      - {name: code, description: "The finding type within the rule, or the rule's ID if it has one kind."}
      - {name: severity, description: FAIL or WARN. A waiver does not change it.}
      - {name: flow_id, description: "The flow, if any. A finding about several flows has a row for each."}
      - {name: subject, description: "The finding's subject, such as a record's key, a flow, a field or a step."}
      - {name: field, description: "The destination field or contract column, if any."}
      - {name: expected, description: "The expected value, or `[hidden]` if personal."}
      - {name: actual, description: "The actual value, or `[hidden]` if personal."}
      - {name: cause, description: "The likely reason, if known, such as off_by_one_day."}
      - {name: message, description: The problem and its remedy.}
      - {name: file, description: "The n8n or Make export that it is in, if any."}
      - {name: waived, description: True while a waiver covers it.}
      - {name: record_ids, description: "The destination records concerned, if known."}
      - {name: checked_at, description: "When it was found, in UTC."}

  - name: sync_checks
    description: The status and coverage of each rule, with one row for each flow or file.
    columns:
      - {name: rule_id, description: The rule.}
      - {name: flow_id, description: "The flow, if any."}
      - {name: file, description: "The n8n or Make export, if any."}
      - {name: code, description: Set if the check covers only one code of the rule.}
      - {name: field, description: Set if the check covers only one field.}
      - {name: status, description: "PASS, WARN, FAIL or NOT CHECKED. A waived FAIL counts as a WARN."}
      - {name: examined, description: The number of items that the rule examined.}
      - {name: skipped, description: How many rows in its scope it did not compare. `reason` says why.}
      - {name: findings, description: The number of findings.}
      - {name: reason, description: "Why it, or part of it, was not checked."}
      - {name: checked_at, description: "When the rule ran, in UTC."}

  - name: sync_summary
    description: Named counts, such as how each row of a read-back was accounted for.
    columns:
      - {name: flow_id, description: "The flow, if any."}
      - {name: name, description: The name of the count.}
      - {name: total, description: The count.}

  - name: sync_flow_status
    description: The overall status of each flow, as the report shows it. Email addresses are hidden.
    columns:
      - {name: flow_id, description: The flow.}
      - {name: status, description: "The first of FAIL, WARN, PASS and NOT CHECKED that its checks have."}
      - {name: failures, description: Its FAIL findings that no waiver covers.}
      - {name: warnings, description: Its other findings.}
      - {name: unchecked, description: Its checks that did not run.}
      - {name: checks_with_skips, description: "Its checks that skipped rows, whatever their status."}
      - {name: was_read_back, description: True if its destination was compared with its expected state.}
      - {name: in_inventory, description: False for a flow that only another file names.}
      - {name: source_system, description: The source system.}
      - {name: destination_system, description: The destination system.}
      - {name: tier, description: "1, 2 or 3."}
      - {name: decision, description: What its data is used to decide.}
      - {name: business_owner, description: The owner of the business outcome.}
      - {name: technical_owner, description: The team that operates the flow.}

  - name: sync_gate
    description: >-
      The overall status of each rule and flow. It is the last model, and it exists only if the last run
      built all the reports.
    columns:
      - {name: rule_id, description: The rule.}
      - {name: flow_id, description: "The flow, if any."}
      - {name: status, description: "The first of FAIL, WARN, PASS and NOT CHECKED that its checks have."}
      - {name: examined, description: How many rows the rule examined.}
      - {name: skipped, description: How many rows in its scope it did not compare. sync_checks says why.}
      - {name: findings, description: The number of findings.}
      - {name: checked_at, description: "When the rule ran, in UTC."}
