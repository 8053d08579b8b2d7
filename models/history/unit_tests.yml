unit_tests:
  - name: finding_ends_only_if_its_rule_was_checked
    model: int_sync__finding_events
    config: &package_only
      enabled: "{{ (project_name == 'sync_contracts') | as_bool }}"
    given:
      - input: source('sync_state', 'finding_events')
        format: csv
        rows: |
          revision,opened_in,state,finding_id,rule_id,code,flow_id,subject,severity,waived
          1,1,open,unchanged,R2,MISSING,billing,a,FAIL,false
          1,1,open,newly_waived,R2,MISSING,billing,b,FAIL,false
          1,1,open,fixed,R2,MISSING,billing,c,FAIL,false
          1,1,open,skipped,R2,MISSING,billing,d,FAIL,false
          1,1,open,no_readback,R2,MISSING,usage,e,FAIL,false
      - input: source('sync_state', 'runs')
        rows: []
      - input: ref('sync_history_results')
        rows: []
      - input: ref('int_sync__results')
        rows:
          - {row_type: check, rule_id: R2, flow_id: billing, examined: 4}
          - {row_type: skipped_subject, flow_id: billing, subject: d}
      - input: ref('sync_findings')
        rows:
          - {finding_id: unchanged, severity: FAIL, waived: false}
          - {finding_id: newly_waived, severity: FAIL, waived: true}
          - {finding_id: new, severity: FAIL, waived: false}
    expect:
      format: csv
      rows: |
        finding_id,state,revision,opened_in
        new,open,2,2
        newly_waived,open,2,1
        fixed,ended,2,1
        skipped,unchecked,2,1
        no_readback,unchecked,2,1

  - name: recurring_finding_has_one_row_for_each_occurrence
    model: sync_finding_history
    config: *package_only
    given:
      - input: source('sync_state', 'finding_events')
        format: csv
        rows: |
          revision,opened_in,state,finding_id,rule_id,flow_id,first_seen,last_seen
          1,1,open,recurring,R2,billing,2026-07-01 00:00:00,2026-07-01 00:00:00
          2,1,ended,recurring,R2,billing,2026-07-01 00:00:00,2026-07-01 00:00:00
          3,3,open,recurring,R2,billing,2026-07-03 00:00:00,2026-07-03 00:00:00
          1,1,open,skipped,R2,billing,2026-07-01 00:00:00,2026-07-01 00:00:00
          2,1,unchecked,skipped,R2,billing,2026-07-01 00:00:00,2026-07-01 00:00:00
      - input: source('sync_state', 'runs')
        rows:
          - {rule_id: R2, flow_id: billing, findings: 1, checked_at: "2026-07-04 00:00:00"}
      - input: ref('int_sync__run_counts')
        rows: []
    expect:
      format: csv
      rows: |
        finding_id,state,first_seen,last_seen
        recurring,ended,2026-07-01 00:00:00,2026-07-01 00:00:00
        recurring,open,2026-07-03 00:00:00,2026-07-04 00:00:00
        skipped,unchecked,2026-07-01 00:00:00,2026-07-01 00:00:00
