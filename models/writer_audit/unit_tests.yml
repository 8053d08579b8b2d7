unit_tests:
  - name: source_id_takes_precedence_and_initial_values_are_excluded
    model: sync_field_writers
    config:
      enabled: "{{ (project_name == 'sync_contracts') | as_bool }}"
    overrides:
      vars: {sync_contracts_now: "2026-07-02 00:00:00", sync_contracts_writer_window_days: 90}
      macros:
        sync_contracts.get_hash_secret: "'secret'"
        sync_contracts.read_input: |
          select * from (
              values
              ('hubspot', 'INTEGRATION', '48213', 'Billing app', 'billing', 'Finance'),
              ('hubspot', 'INTEGRATION', null, 'Any app', null, 'IT')
          ) as writers (destination_system, source_type, source_id, name, flow_id, owner)
    given:
      - input: ref('stg_sync__flows')
        rows:
          - {flow_id: billing, destination_system: hubspot}
      - input: ref('stg_sync__field_history')
        format: csv
        rows: |
          destination_system,object,record_id,field,changed_at,source_type,source_id
          hubspot,company,r1,created,2026-06-01 00:00:00,IMPORT,initial_load
          hubspot,company,r1,mrr,2026-06-01 00:00:01,IMPORT,initial_load
          hubspot,company,r1,mrr,2026-06-02 00:00:00,INTEGRATION,48213
          hubspot,company,r1,mrr,2026-06-03 00:00:00,INTEGRATION,48213
          hubspot,company,r1,mrr,2026-06-04 00:00:00,INTEGRATION,other_app
          hubspot,company,r2,mrr,2026-06-05 00:00:00,CRM_UI,userId:311
          hubspot,company,r2,mrr,2026-01-01 00:00:00,API,before_window
    expect:
      format: csv
      rows: |
        writer,flow_ids,owner,changes,records
        INTEGRATION 48213,billing,Finance,2,1
        INTEGRATION other_app,,IT,1,1
        CRM_UI userId:311,,,1,1
