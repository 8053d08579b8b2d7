unit_tests:
  - name: lags_use_the_latest_successful_run_and_a_30_day_window
    model: sync_freshness
    config:
      enabled: "{{ (project_name == 'sync_contracts') | as_bool }}"
    overrides:
      vars: {sync_contracts_now: "2026-07-02 12:00:00"}
    given:
      - input: ref('stg_sync__runs')
        format: csv
        rows: |
          flow_id,succeeded,is_unreadable,source_through_at,started_at,finished_at,accepted_at
          billing,true,false,2026-05-01 00:00:00,2026-05-01 10:00:00,2026-05-01 10:01:00,2026-05-01 10:02:00
          billing,true,false,2026-07-01 09:00:00,2026-07-01 10:00:00,2026-07-01 10:01:00,2026-07-01 10:02:00
          billing,true,false,2026-07-02 09:50:00,2026-07-02 10:00:00,2026-07-02 10:03:00,2026-07-02 10:05:00
          billing,false,false,2026-07-02 10:59:00,2026-07-02 11:00:00,2026-07-02 11:01:00,
          stopped,true,false,2026-01-01 09:59:00,2026-01-01 10:00:00,2026-01-01 10:01:00,2026-01-01 10:02:00
    expect:
      format: csv
      rows: |
        flow_id,runs,latest_source_minutes,latest_processing_minutes,latest_acceptance_minutes,latest_total_minutes
        billing,2,10,3,2,15
        stopped,1,1,1,1,3
