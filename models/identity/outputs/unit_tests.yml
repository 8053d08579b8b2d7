unit_tests:
  - name: identity_lifecycle_collapses_consecutive_equal_stages
    model: identity_lifecycle
    config: &config
      enabled: "{{ (project_name == 'sync_contracts') | as_bool }}"
    given:
      - input: ref('int_identity__members')
        rows:
          - {record_key: crm_1, canonical_id: pe_1, source_system: crm}
          - {record_key: shop_1, canonical_id: pe_1, source_system: shop}
          - {record_key: shop_2, canonical_id: null, source_system: shop}
      - input: source('sync_state', 'identity_staged')
        format: csv
        rows: |
          record_key,owner_key,entity,stage,updated_at,is_deleted
          a,shop_1,lifecycle,lead,2026-01-01,false
          b,crm_1,lifecycle,Lead,2026-01-02,false
          c,crm_1,lifecycle,customer,2026-01-03,false
          d,crm_1,lifecycle,churned,2026-01-04,true
          e,shop_1,lifecycle,lead,2026-01-05,false
          f,shop_2,lifecycle,lead,2026-01-06,false
    expect:
      rows:
        - {person_id: pe_1, step: 1, stage: lead, source_system: shop, entered_at: "2026-01-01", left_at: "2026-01-03"}
        - {person_id: pe_1, step: 2, stage: customer, source_system: crm, entered_at: "2026-01-03", left_at: "2026-01-05"}
        - {person_id: pe_1, step: 3, stage: lead, source_system: shop, entered_at: "2026-01-05", left_at: null}

  - name: identity_census_derives_reason_from_status_and_proposal_count
    model: identity_census
    config: *config
    given:
      - input: ref('int_identity__members')
        format: csv
        rows: |
          record_key,status,minted_id,canonical_id
          a,waiting,,
          b,waiting,,
          c,waiting,,
          d,linked,co_1,co_1
          e,linked,co_2,co_1
          f,merged,,co_1
          g,merged,pe_2,pe_1
          h,deleted,co_3,co_3
      - input: ref('identity_proposals')
        rows:
          - {left_key: b, right_key: c}
          - {left_key: c, right_key: d}
      - input: source('sync_state', 'identity_staged')
        rows:
          - {record_key: g, converted_into: contact_1}
    expect:
      rows:
        - {record_key: a, reason: no_match, former_id: null, merged_into: null}
        - {record_key: b, reason: one_candidate, former_id: null, merged_into: null}
        - {record_key: c, reason: several_candidates, former_id: null, merged_into: null}
        - {record_key: e, reason: merged, former_id: co_2, merged_into: co_1}
        - {record_key: f, reason: merged_in_source, former_id: null, merged_into: co_1}
        - {record_key: g, reason: converted, former_id: pe_2, merged_into: pe_1}
