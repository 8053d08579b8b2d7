# Cases that share one read-back. A row overrides `default_cells`.
flow: {membership_contract: current, removal_policy: none, freshness_target_minutes: "60"}
fields:
  plan: {type: string, blank_policy: preserve}
  note: {type: string, blank_policy: clear}
  seats: {type: integer, writer: read_only}
options:
  key: key
  dest_id: id
  scope: brand=ours
  changed_at: changed_at
  exported_at: 2026-03-04T12:00:00Z
unchecked: [R10]
skipped: {R2: 10, R9: 2}
counts: {expected_blank_key: 2, expected_pending: 3, destination_unkeyed: 2, destination_out_of_scope: 3}
default_cells:
  expected: {plan: pro, note: "", changed_at: 2026-03-01 00:00:00}
  destination: {plan: pro, note: "", seats: "5", region: north, brand: ours, hs_lastmodifieddate: 2026-03-04}
  baseline: {plan: pro, note: "", seats: "5", region: north, hs_lastmodifieddate: 2026-01-01}
cases:
  expected rows with no key:
    expected: [{key: ""}, {key: "  "}]
    expected_findings: [FAIL SOURCE_KEY_BLANK key]
  a repeated key is not compared:
    expected: [{key: twice}, {key: twice, plan: free}, {key: twice_lost}, {key: twice_lost}]
    destination: [{id: "11", key: twice, plan: team, seats: "6"}, {id: "12", key: twice}]
    baseline: [{id: "11"}]
    expected_findings: [FAIL SOURCE_KEY_DUPLICATE twice, FAIL SOURCE_KEY_DUPLICATE twice_lost]
  expected and absent:
    expected: [{key: conflicting}]
    expected_absent: [{key: conflicting}]
    destination: [{id: "13", key: conflicting, plan: free}]
    expected_findings: [FAIL EXPECTED_AND_ABSENT conflicting]
  causes of a missing record:
    expected: [{key: never}, {key: d1}, {key: d2}, {key: d3}, {key: d4}, {key: old}, {key: theirs}]
    destination:
      - {id: "21", key: d1, _fivetran_deleted: "true"}
      - {id: "22", key: d2, is_deleted: "1"}
      - {id: "23", key: d3, IsDeleted: "TRUE"}
      - {id: "24", key: d4, archived: "Yes"}
      - {id: "25", key: old, _fivetran_active: "false"}
      - {id: "26", key: theirs, brand: other}
    expected_findings:
      - FAIL MISSING never
      - FAIL MISSING d1 deleted
      - FAIL MISSING d2 deleted
      - FAIL MISSING d3 deleted
      - FAIL MISSING d4 deleted
      - FAIL MISSING old deleted
      - FAIL MISSING theirs out_of_scope
  marker values of a live record:
    expected: [{key: alive}]
    destination:
      - {id: "27", key: alive, is_deleted: "false", archived: "0", _fivetran_active: "true", MasterRecordId: "000000000000000AAA", brand: " Ours"}
      - {id: "27", key: alive, _fivetran_active: "false", plan: free}
  duplicate records:
    expected: [{key: c2}, {key: c3}]
    destination:
      - {id: "102", key: c2, plan: free}
      - {id: "103", key: c2}
      - {id: "104", key: c3}
      - {id: "105", key: c3, is_deleted: "true", plan: free}
      - {id: "106", key: ""}
      - {id: "107", key: " "}
    expected_findings: [FAIL DUPLICATE c2]
  merged records without a deletion flag:
    expected: [{key: c1}]
    destination:
      - {id: "301", key: c1, plan: free}
      - {id: "302", key: c1, plan: free}
      - {id: "303", key: c1, hs_merged_object_ids: 302;301}
  merged into a record with another key:
    expected: [{key: m1}, {key: m2}, {key: m3}, {key: m4}]
    destination:
      - {id: "311", key: m1}
      - {id: "312", key: m2, MasterRecordId: "314", IsDeleted: "true"}
      - {id: "313", key: m3}
      - {id: "314", key: m4, hs_merged_object_ids: 311;314}
    merges: [{deal_id: "314", merged_deal_id: "313"}]
    expected_findings: [FAIL MISSING m1 merged, FAIL MISSING m2 merged, FAIL MISSING m3 merged]
  expected absent:
    expected_absent: [{key: stayed}, {key: left}, {key: left}, {key: erased}]
    destination: [{id: "41", key: stayed, plan: ""}, {id: "42", key: left, is_deleted: "true"}]
    expected_findings: [FAIL STILL_PRESENT stayed]
  unexpected records:
    destination:
      - {id: "43", key: unexpected}
      - {id: "44", key: unexpected}
      - {id: "45", key: deleted_unexpected, is_deleted: "true"}
      - {id: "46", key: out_of_scope_unexpected, brand: other}
      - {id: "47", key: no_brand, brand: ""}
    expected_findings: [FAIL UNEXPECTED unexpected]
  a blank overwrites a value:
    expected: [{key: wiped, plan: ""}, {key: kept, plan: ""}, {key: was_blank, plan: ""}, {key: asked}]
    destination:
      - {id: "51", key: wiped, plan: ""}
      - {id: "52", key: kept}
      - {id: "53", key: was_blank, plan: ""}
      - {id: "54", key: asked}
    baseline: [{id: "51"}, {id: "52"}, {id: "53", plan: " "}, {id: "54", note: cleared, plan: free}]
    expected_findings: [FAIL BLANK_OVERWRITE wiped plan]
  fields that the flow does not own:
    expected: [{key: w1}, {key: w2}, {key: w3}, {key: w4}, {key: w5}]
    destination:
      - {id: "61", key: w1, seats: "6"}
      - {id: "62", key: w2, region: ""}
      - {id: "63", key: w3, seats: "5.0"}
      - {id: "64", key: w4, region: south}
      - {id: "65", key: w5}
    baseline: [{id: "61"}, {id: "62"}, {id: "63", key: renamed}, {id: "65", seats: ""}, {id: "66"}]
    expected_findings: [FAIL NON_OWNED_CHANGED w1 seats, FAIL NON_OWNED_CHANGED w2 region, FAIL NON_OWNED_CHANGED w5 seats]
  the baseline follows merges to a third ID:
    expected: [{key: b1, plan: ""}, {key: b2}]
    destination:
      - {id: "73", key: b1, plan: "", seats: "9", hs_merged_object_ids: 71;72}
      - {id: "76", key: b2, seats: "7", hs_merged_object_ids: 74;75}
    baseline: [{id: "71"}, {id: "72", plan: "", seats: "9"}, {id: "74"}, {id: "75", seats: "9"}]
    expected_findings: [FAIL NON_OWNED_CHANGED b2 seats]
  pending changes:
    expected:
      - {key: p1, changed_at: 2026-03-04 11:01:00}
      - {key: p2, changed_at: 2026-03-04T12:30:00+01:00}
      - {key: p3, changed_at: 2026-03-04 12:30:00}
      - {key: p4, changed_at: 2026-03-04 10:59:00}
      - {key: p5, changed_at: ""}
      - {key: p6, changed_at: lately}
    destination: [{id: "81", key: p1, plan: free}, {id: "84", key: p4, plan: free}]
    expected_findings: [FAIL VALUE_MISMATCH p4 plan, FAIL MISSING p5, FAIL MISSING p6, FAIL STALE_DESTINATION]
  a loader casts text keys to numbers:
    expected: [{key: "0001009"}, {key: "04417"}, {key: "731580693639061174"}, {key: "007"}, {key: "7", plan: free}]
    destination:
      - {id: "201", key: "1009", plan: free}
      - {id: "202", key: "4417.0"}
      - {id: "203", key: "7.315806936390612e+17"}
      - {id: "204", key: "007"}
      - {id: "205", key: "7", plan: free}
    expected_findings: [FAIL KEY_MANGLED 0001009, FAIL KEY_MANGLED 04417, FAIL KEY_MANGLED 731580693639061174]
  other key corruptions:
    expected: [{key: "1234567890123456789"}, {key: "556677889912"}, {key: cus_Xy}, {key: cus_pad}, {key: "88"}]
    expected_absent: [{key: "00555"}]
    destination:
      - {id: "211", key: "1234567890123450000"}
      - {id: "212", key: "5.56678E+11"}
      - {id: "213", key: CUS_XY}
      - {id: "214", key: "cus_pad "}
      - {id: "215", key: "0088"}
      - {id: "216", key: "555"}
    expected_findings:
      - FAIL KEY_MANGLED 1234567890123456789
      - FAIL KEY_MANGLED 556677889912
      - FAIL KEY_MANGLED cus_Xy
      - FAIL KEY_MANGLED cus_pad
      - FAIL KEY_MANGLED 88
      - FAIL KEY_MANGLED 00555
  similar keys that are not corrupted copies:
    expected: [{key: "9100"}, {key: "2234567890123456789"}, {key: "0042"}, {key: "42"}]
    destination: [{id: "221", key: "910"}, {id: "222", key: "2234567890123456788"}, {id: "223", key: "42"}]
    expected_findings:
      - FAIL MISSING 9100
      - FAIL UNEXPECTED 910
      - FAIL MISSING 2234567890123456789
      - FAIL UNEXPECTED 2234567890123456788
      - FAIL MISSING 0042
  Salesforce IDs that differ by case:
    expected: [{key: 001Zz00000AbCdE}, {key: 001Zz00000AbCde, plan: free}, {key: 001Zz00000XyZzAIAV}]
    destination:
      - {id: "401", key: 001Zz00000AbCdEIAV}
      - {id: "402", key: 001Zz00000AbCdeIAF}
      - {id: "403", key: 001zz00000xyzzaiav}
    expected_findings: [WARN MIXED_SF_ID key, FAIL VALUE_MISMATCH 001Zz00000AbCde plan]
  both forms of one Salesforce ID are one key:
    expected: [{key: 001Zz00000DuPeA}]
    destination: [{id: "404", key: 001Zz00000DuPeA}, {id: "405", key: 001Zz00000DuPeAIAV}]
    expected_findings: [FAIL DUPLICATE 001Zz00000DuPeA]
  other keys that differ by case:
    expected: [{key: cus_Ab1}, {key: cus_aB1}, {key: cus_Qr}, {key: cus_qR, plan: free}]
    destination: [{id: "411", key: cus_Ab1}, {id: "412", key: cus_Qr}, {id: "413", key: cus_qR}]
    expected_findings: [FAIL CASE_COLLISION cus_aB1, WARN CASE_COLLISION cus_qR, FAIL VALUE_MISMATCH cus_qR plan]
