# Tables as each loader and CRM writes them.

airbyte_appended_rows:
  flow: {destination_system: salesforce}
  fields: {plan: {destination_system: salesforce}}
  options: {key: key, dest_id: Id}
  tables:
    expected: &keys [{key: updated, plan: pro}, {key: deleted, plan: pro}, {key: reverted, plan: pro}, {key: moved, plan: pro}, {key: twice, plan: pro}]
    destination: &appended_rows
      - {Id: "1", key: updated, plan: free, SystemModstamp: 2026-05-01T10:00:00Z, _airbyte_extracted_at: 2026-05-09T00:00:00Z}
      - {Id: "1", key: updated, plan: pro, SystemModstamp: 2026-05-02T10:00:00Z, _airbyte_extracted_at: 2026-05-03T00:00:00Z}
      - {Id: "2", key: deleted, plan: pro, SystemModstamp: 2026-05-01T10:00:00Z, _airbyte_extracted_at: 2026-05-02T00:00:00Z}
      - {Id: "2", key: deleted, plan: pro, SystemModstamp: 2026-05-01T10:00:00Z, _airbyte_extracted_at: 2026-05-03T00:00:00Z, IsDeleted: "true"}
      - {Id: "3", key: reverted, plan: pro, SystemModstamp: 2026-05-01T10:00:00Z}
      - {Id: "3", key: reverted, plan: free, SystemModstamp: 2026-05-01T09:00:00-02:00}
      - {Id: "4", key: moved, plan: pro, SystemModstamp: 2026-05-01T10:00:00Z}
      - {Id: "4", key: elsewhere, plan: pro, SystemModstamp: 2026-05-02T10:00:00Z}
      - {Id: "5", key: twice, plan: pro, notes: one}
      - {Id: "5", key: twice, plan: pro, notes: other}
  expected_findings: [FAIL MISSING deleted deleted, FAIL VALUE_MISMATCH reverted plan, FAIL MISSING moved key_changed]
  unchecked: [R6, R7, R10]
  counts: {destination_old_version: 5}

appended_rows_without_dest_id:
  flow: {destination_system: salesforce}
  fields: {plan: {destination_system: salesforce}}
  options: {key: key}
  tables: {expected: *keys, destination: *appended_rows}
  expected_findings: [FAIL MISSING deleted deleted, FAIL VALUE_MISMATCH reverted plan, FAIL MISSING moved deleted]
  unchecked: [R6, R7, R10]

blank_ids_never_group:
  options: {key: key, dest_id: id}
  tables:
    expected: [{key: a, plan: pro}, {key: b, plan: pro}, {key: c, plan: pro}]
    destination: [{id: "", key: a, plan: pro}, {id: " ", key: b, plan: pro}, {id: " ", key: b, plan: pro}, {id: "7", key: c, plan: pro}, {id: "7", key: c, plan: pro}]
  expected_findings: [FAIL DUPLICATE b]
  unchecked: [R6, R7, R10]

airbyte_hubspot_json:
  fields: {plan: {}, seats: {type: integer}}
  options: {key: key, dest_id: id}
  tables:
    expected: [{key: a, plan: 'Zoë "pro"', seats: "3"}, {key: b, plan: pro, seats: "3"}]
    destination:
      - {id: "1", _airbyte_extracted_at: 2026-05-02, properties: '{"key": "a", "plan": "Zo\u00eb \"pro\"", "seats": 3, "archived": "true"}'}
      - {id: "2", _airbyte_extracted_at: 2026-05-02, properties: '{"key": {"value": "b"}, "plan": null, "seats": "3", "x": [1, {"y": []}]}'}
  expected_findings: [FAIL VALUE_MISSING b plan]
  unchecked: [R2.UNSEEN_DELETION, R6, R7, R10]

stitch_rows:
  options: {key: key, dest_id: id}
  tables:
    expected: [{key: a, plan: pro}, {key: b, plan: pro}]
    destination:
      - {id: "1", property_key__value: a, property_plan__value: free, _sdc_sequence: "999", updatedAt: 2026-05-01}
      - {id: "1", property_key__value: a, property_plan__value: pro, _sdc_sequence: "1000", updatedAt: 2026-05-01}
      - {id: "2", property_key__value: b, property_plan__value: pro, _sdc_sequence: "999", updatedAt: 2026-05-01}
      - {id: "2", _sdc_sequence: "1000", _sdc_deleted_at: 2026-05-02}
  expected_findings: [FAIL MISSING b deleted]
  unchecked: [R6, R7, R10]

dlt_history:
  options: {key: key, dest_id: id}
  tables:
    expected: [{key: a, plan: pro}, {key: b, plan: pro}]
    destination:
      - {id: "1", properties__key: a, properties__plan: free, _dlt_valid_to: 2026-05-01}
      - {id: "1", properties__key: a, properties__plan: pro, _dlt_valid_to: 9999-12-31}
      - {id: "2", properties__key: b, properties__plan: pro, _dlt_valid_to: 2026-05-01}
  expected_findings: [FAIL MISSING b deleted]
  unchecked: [R6, R7, R10]

fivetran_hubspot_columns:
  options: {key: key, dest_id: id}
  tables:
    expected: [{key: a, line2: x}, {key: b, line2: x}]
    destination:
      - {id: "1", property_key: a, property_line_2: y}
      - {id: "2", property_key: b, property_line_2: x}
      - {id: "3", property_key: a, property_line_2: z, property_hs_calculated_merged_vids: "1:1700000000000;2:1700000000001"}
  expected_findings: [FAIL VALUE_MISMATCH a line2, FAIL MISSING b merged]
  unchecked: [R6, R7, R10]

converted_leads:
  options: {key: key, dest_id: Id}
  tables:
    expected: [{key: a, score: "1"}, {key: b, score: "1"}]
    destination:
      - {Id: "1", key: a, score: "1", IsConverted: "true", ConvertedContactId: 003Zz00000AbCdEIAV}
      - {Id: "2", key: b, score: "1", IsConverted: "false"}
  expected_findings: [FAIL MISSING a converted]
  unchecked: [R6, R7, R10]

converted_flag_of_another_object:
  options: {key: key, dest_id: id}
  tables:
    expected: [{key: a, score: "1"}]
    destination: [{id: "1", key: a, score: "1", is_converted: "true"}]
  unchecked: [R6, R7, R10]

secondary_addresses:
  flow: {membership_contract: current}
  fields: {plan: {}}
  options: {key: email, dest_id: id, email_keys: true}
  tables:
    expected:
      - {email: Old.One@example.org, plan: pro}
      - {email: old.two@example.org, plan: pro}
      - {email: three@example.com, plan: pro}
      - {email: old.three@example.org, plan: pro}
      - {email: four@example.com, plan: pro}
      - {email: five@example.com, plan: pro}
    destination:
      - {id: "1", email: one@example.com, hs_additional_emails: other@example.org; old.one@example.org, plan: pro}
      - {id: "2", email: two@example.com, hs_additional_emails: old.two@example.org, plan: free}
      - {id: "3", email: three@example.com, hs_additional_emails: old.three@example.org, plan: pro}
      - {id: "4", email: four@example.com, hs_additional_emails: five@example.com;erased@example.org, plan: pro}
      - {id: "5", email: five@example.com, plan: pro}
    expected_absent: [{email: erased@example.org}, {email: gone@example.org}]
  expected_findings: [FAIL VALUE_MISMATCH 2 plan, FAIL SHARED_RECORD 3]
  unchecked: [R7, R10]
  skipped: {R6: 1}
