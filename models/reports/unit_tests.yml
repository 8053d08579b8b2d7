unit_tests:
  - name: check_status_requires_examined_rows_and_no_reason_to_pass
    model: sync_checks
    config: &package_only
      enabled: "{{ (project_name == 'sync_contracts') | as_bool }}"
    given:
      - input: ref('int_sync__results')
        format: csv
        rows: |
          row_type,rule_id,flow_id,examined,skipped,reason,message
          check,R4,complete,5,0,,
          check,R4,partial,4,1,,One row is pending.
          check,R4,empty,0,0,,
          check,R4,blocked,5,0,No field map.,
          check,R4,failed,5,0,,
          check,R4,waived,5,0,,
          not_applicable,R4,out_of_scope,,,,
      - input: ref('sync_waiver_results')
        rows: []
      - input: ref('sync_findings')
        rows:
          - {rule_id: R4, flow_id: failed, severity: FAIL, waived: false}
          - {rule_id: R4, flow_id: failed, severity: FAIL, waived: true}
          - {rule_id: R4, flow_id: waived, severity: FAIL, waived: true}
    expect:
      format: csv
      rows: |
        flow_id,status,examined,skipped,findings,reason
        complete,PASS,5,0,0,
        partial,PASS,4,1,0,One row is pending.
        empty,NOT CHECKED,0,0,0,There was nothing to examine.
        blocked,NOT CHECKED,5,0,0,No field map.
        failed,FAIL,5,0,2,
        waived,WARN,5,0,1,

  - name: active_waiver_matches_record_keys_exactly_and_names_in_any_case
    model: sync_findings
    config: *package_only
    overrides:
      macros: {sync_contracts.has_input: true}
    given:
      - input: ref('int_sync__findings')
        format: csv
        rows: |
          finding_id,rule_id,flow_id,subject,field
          exact_key,R4,billing,cus_A,mrr
          key_in_other_case,R4,billing,cus_a,mrr
          other_field,R4,billing,cus_A,plan
          other_flow,R4,usage,cus_A,mrr
          name_in_other_case,TP03,billing,Test-1,status
          two_waivers,ID01,billing,billing,match_key_kind
          expired_waiver,RM02,billing,billing,removal_policy
      - input: ref('stg_sync__waivers')
        rows:
          - {rule_id: R4, flow_id: billing, subject: cus_A, field: mrr, subject_is_key: true}
          - {rule_id: TP03, subject: test-1, subject_is_key: false}
          - {rule_id: ID01, subject_is_key: false}
          - {rule_id: ID01, subject: billing, subject_is_key: false}
          - {rule_id: RM02, subject_is_key: false, invalid_reason: has expired}
    expect:
      rows:
        - {finding_id: exact_key, waived: true}
        - {finding_id: key_in_other_case, waived: false}
        - {finding_id: other_field, waived: false}
        - {finding_id: other_flow, waived: false}
        - {finding_id: name_in_other_case, waived: true}
        - {finding_id: two_waivers, waived: true}
        - {finding_id: expired_waiver, waived: false}
