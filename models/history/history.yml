models:
  - name: sync_history_results
    description: The result rows of EQ01 and FR04, which read previous runs. Its pre-hooks create the history state tables.
    data_tests:
      - sync_contracts.rule_passes:
          name: EQ01
          arguments: {rule_id: EQ01}
          config:
            tags: [EQ01]
            meta:
              title: An exception has been open too long
              when: >-
                FAIL: a flow's oldest open exception is older than its alert_oldest_age_minutes. An
                exception is a FAIL, or a record held for a person (an unknown enum, a flagged blank
                or a plan's exception), that no waiver covers.
              why: >-
                A count of waiting records can stay small while one customer stays wrong for weeks.
                The age of the oldest shows whether anyone works the queue.
              fix: Work through sync_exception_queue, oldest first. Waive what will not be fixed.
      - sync_contracts.rule_passes:
          name: FR04
          arguments: {rule_id: FR04}
          config:
            tags: [FR04]
            meta:
              title: A read-back is overdue
              when: >-
                WARN: a flow's last read-back is older than its reconciliation_cadence (1, 7 or 31
                days), or it has never had one.
              why: Between read-backs, the only evidence that a sync works is its own log.
              fix: Add a read-back model for the flow, and schedule the build at least that often.

  - name: int_sync__finding_events
    description: The findings that opened, changed, became unchecked or ended in this run. A post-hook appends them to finding_events.

  - name: int_sync__run_counts
    description: This run's check and finding counts. A post-hook appends them to the runs state table.

  - name: sync_finding_history
    description: >-
      Every finding of every run, with when it was first and last seen and when it ended. A finding
      that recurs has a new row under the same finding_id.
    columns:
      - &finding_id {name: finding_id, description: As in sync_findings.}
      - &rule_id {name: rule_id, description: The rule.}
      - &code {name: code, description: The finding type within the rule.}
      - &severity {name: severity, description: "FAIL or WARN, when last seen."}
      - &flow_id {name: flow_id, description: "The flow, if any."}
      - &subject {name: subject, description: "The finding's subject, such as a record's key."}
      - &field {name: field, description: "The destination field or contract column, if any."}
      - &file {name: file, description: "The n8n or Make export, if any."}
      - &cause {name: cause, description: "The likely reason, if known."}
      - &message {name: message, description: The problem and its remedy.}
      - &record_ids {name: record_ids, description: "The destination records concerned, if known."}
      - &waived {name: waived, description: True if a waiver covered it when it was last seen.}
      - name: state
        description: "`open`; `unchecked` if the last run did not check it; or `ended`."
      - &first_seen {name: first_seen, description: "When it was first found, in UTC."}
      - &last_seen {name: last_seen, description: "When it was last found, in UTC."}
      - {name: ended_at, description: "When a run checked it and did not find it, in UTC. Null until then."}

  - name: sync_exception_queue
    description: The findings that have not ended, with their owners and ages.
    columns:
      - *finding_id
      - *rule_id
      - *code
      - *severity
      - *flow_id
      - *subject
      - *field
      - *file
      - *cause
      - *message
      - *record_ids
      - *waived
      - {name: state, description: "`open`, or `unchecked` if the last run did not check it."}
      - {name: owner, description: The flow's technical owner.}
      - {name: business_owner, description: The flow's business owner.}
      - *first_seen
      - *last_seen
      - {name: age_minutes, description: "Minutes since it was first seen, at the time of the run."}
      - {name: is_overdue, description: True if it is an exception older than alert_oldest_age_minutes.}

  - name: sync_run_history
    description: Each run's checks and findings, counted by flow and status, for trends.
    columns:
      - {name: run_at, description: "When the run ended, in UTC. All of a run's rows share it."}
      - *flow_id
      - {name: rule_id, description: "The rule, if it has findings. Rules without findings are aggregated under null."}
      - {name: status, description: "The checks' status: PASS, WARN, FAIL or NOT CHECKED."}
      - {name: checks, description: The number of checks with this status.}
      - {name: findings, description: The number of findings of those checks.}
