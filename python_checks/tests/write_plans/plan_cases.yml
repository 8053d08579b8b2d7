# Each case is one key. `source` is its expected row and `records` its destination records. Omitted
# cells come from DEFAULT_ROW. `plan` is the action and reason, and `writes` the changed fields.
hubspot:
  same: {source: {}, records: [{}], plan: skip unchanged}
  reformatted: {source: {mrr: "10.50", tags: "b;a", paying: "Y"}, records: [{mrr: "1.05E1", tags: "a; b", paying: "TRUE"}], plan: skip unchanged}
  label: {source: {status: Past_Due}, records: [{status: Past due}], plan: skip unchanged}
  differs: {source: {name: " Zeta "}, records: [{}], plan: update changed, writes: {name: Zeta}}
  zero_and_false: {source: {mrr: "0", paying: "no"}, records: [{mrr: "", paying: ""}], plan: update changed, writes: {mrr: "0", paying: "false"}}
  api_format:
    source: {mrr: "$1,234.50", renews: 31 Mar 2026, seen: "2026-07-01 12:00", tags: ";b;A", status: PAST_DUE}
    records: [{}]
    plan: update changed
    writes: {mrr: "1234.5", renews: "2026-03-31", seen: "2026-07-01T10:00:00.000Z", tags: "a;b", status: past_due}
  invalid_destination_number: {source: {}, records: [{mrr: lots}], plan: update changed, writes: {mrr: "10"}}
  blank_preserves: {source: {name: "", mrr: "11"}, records: [{}], plan: update changed, writes: {mrr: "11"}, keeps: {name: Acme}}
  kept_as_a_value: {source: {mrr: "11"}, records: [{status: Active}], plan: update changed, writes: {mrr: "11"}, keeps: {status: active}}
  blank_clears: {source: {tags: " "}, records: [{}], plan: update changed, writes: {tags: null}}
  blank_under_explicit_clear: {source: {renews: ""}, records: [{}], plan: skip unchanged, keeps: {renews: "2026-01-20"}}
  explicit_clear: {source: {renews: "[Clear]"}, records: [{}], plan: update changed, writes: {renews: null}}
  clear_under_preserve: {source: {name: "[clear]"}, records: [{}], plan: skip unchanged}
  clear_of_unowned_field: {source: {region: "[clear]"}, records: [{}], plan: skip not_owner}
  owner_wins: {source: {region: south}, records: [{}], plan: skip not_owner, keeps: {region: north}}
  owner_has_no_value: {source: {}, records: [{region: ""}], plan: update changed, writes: {region: north}}
  new_source_column: {source: {notes: theirs}, records: [{}], plan: skip unchanged}
  late_event: {source: {name: Old, mrr: "1", version: "9"}, records: [{version: "10"}], plan: skip stale_event}
  newer_event: {source: {name: New, version: "10"}, records: [{version: "9"}], plan: update changed, writes: {name: New}}
  only_the_version_differs: {source: {version: "10"}, records: [{}], plan: skip unchanged}
  no_version: {source: {name: New, version: ""}, records: [{}], plan: exception unknown_version}
  flagged_blank: {source: {status: "", name: New}, records: [{}], plan: exception blank_flagged, keeps: {name: Acme}}
  failed_lookup: {source: {tags: "#N/A"}, records: [{}], plan: exception failed_lookup}
  localized_error: {source: {name: "#WERT!"}, records: [{}], plan: exception failed_lookup}
  null_marker: {source: {name: "NULL"}, records: [{}], plan: exception null_marker}
  null_marker_in_a_number: {source: {mrr: nan}, records: [{}], plan: exception null_marker}
  escaped_null: {source: {name: '\N'}, records: [{}], plan: exception null_marker}
  invisible_value: {source: {name: "\u200b\ufeff"}, records: [{}], plan: exception null_marker}
  null_marker_in_a_create: {source: {name: undefined}, plan: exception null_marker}
  null_marker_in_destination: {source: {name: None}, records: [{name: None}], plan: skip unchanged}
  null_marker_is_allowed: {source: {status: none}, records: [{}], plan: update changed, writes: {status: none}}
  na_is_text: {source: {name: NA}, records: [{}], plan: update changed, writes: {name: NA}}
  nan_is_a_name: {source: {name: Nan}, records: [{}], plan: update changed, writes: {name: Nan}}
  Grand Total: {source: {}, plan: exception placeholder_key}
  unknown_enum: {source: {status: paused}, records: [{}], plan: exception unknown_enum}
  invalid_number: {source: {mrr: lots}, records: [{}], plan: exception invalid_value}
  ambiguous_date: {source: {seen: "3/4/2026 10:00"}, records: [{}], plan: exception ambiguous_format}
  too_long: {source: {name: Longer than ten}, records: [{}], plan: exception too_long}
  euros: {source: {mrr: "€12"}, records: [{}], plan: exception other_currency}
  conflict: {source: {reason: lost}, records: [{}], plan: exception conflict}
  no_conflict: {source: {}, records: [{reason: ""}], plan: update changed, writes: {reason: won}}
  two_matches: {source: {}, records: [{id: "102"}, {id: "103"}], plan: exception duplicate, ids: "102, 103"}
  deleted_duplicate: {source: {mrr: "2"}, records: [{id: "104"}, {archived: "true"}], plan: update changed, writes: {mrr: "2"}, ids: "104"}
  deleted: {source: {}, records: [{id: "105", archived: "true"}], plan: exception tombstoned, ids: "105"}
  merged_away: {source: {}, records: [{id: "301"}], plan: exception merged_away, ids: "303"}
  merged_twice: {records: [{id: "302", hs_merged_object_ids: "301"}]}
  survivor: {records: [{id: "303", hs_merged_object_ids: "302"}], plan: exception merge_survivor}
  "0001009": {source: {}, plan: exception mangled_key, ids: "106"}
  "1009": {records: [{id: "106"}], plan: skip mangled_twin}
  cus_Ab1: {source: {}, records: [{}], plan: skip unchanged}
  cus_aB1: {source: {}, plan: exception case_collision}
  rounded_id: {source: {mrr: "2"}, records: [{id: "1.2345E+11"}], plan: exception no_record_id}
  rounded_to_one_digit: {source: {mrr: "2"}, records: [{id: "1E+11"}], plan: exception no_record_id}
  "0099": {source: {}, plan: exception mangled_key}
  "'0099": {records: [{}], plan: skip mangled_twin}
  pasted: {source: {}, plan: exception mangled_key}
  "\u200bpasted": {records: [{}], plan: skip mangled_twin}
  "00055": {source: {}, plan: exception lookalike_key}
  "55": {records: [{archived: "true"}]}
  padded: {source: {}, plan: exception lookalike_key}
  "padded ": {source: {}, plan: exception lookalike_key}
  undefined: {source: {}, plan: exception placeholder_key}
  "9.87654E+17": {source: {}, plan: exception placeholder_key}
  N/A: {records: [{}], plan: exception placeholder_key}
  dotted_version: {source: {name: Old, version: "1.9"}, records: [{version: "1.10"}], plan: exception unknown_version}
  later_dotted_version: {source: {name: New, version: "2.1"}, records: [{version: "1.10"}], plan: update changed, writes: {name: New}}
  new:
    source: {name: "", renews: "[clear]", tags: "", seen: "", region: "", reason: ""}
    plan: create new
    writes: {mrr: "10", paying: "true", status: active}
  new_with_a_bad_value: {source: {status: paused}, plan: exception unknown_enum}
  removed: {records: [{}], plan: remove archive}
  erased: {absent: true, records: [{}], plan: remove archive}
  erased_before: {absent: true, plan: skip already_gone}
  expected_and_absent: {absent: true, source: {}, records: [{}], plan: exception expected_and_absent}

salesforce:
  same: {source: {}, records: [{}], plan: skip unchanged}
  no_match: {source: {}, plan: exception no_match}
  001Zz00000AbCdE: {source: {name: New}, plan: update changed, writes: {name: New}, keeps: {mrr: "10"}}
  001Zz00000AbCdEIAV: {records: [{}]}
  whole_seconds: {source: {seen: "2026-01-20T08:00:00.750Z"}, records: [{seen: "2026-01-20T08:00:00.000Z"}], plan: skip unchanged}
  checkbox_cleared: {source: {paying: ""}, records: [{}], plan: update changed, writes: {paying: "false"}}
  checkbox_is_clear: {source: {paying: ""}, records: [{paying: "false"}], plan: skip unchanged}
  late_event: {source: {name: Old, seen: "2026-01-20T08:59:00+01:00"}, records: [{}], plan: skip stale_event}
  removed: {records: [{mrr: "", seen: ""}], plan: remove clear_fields, writes: {name: null, paying: "false"}}
  already_removed: {records: [{name: "", mrr: "", seen: "", paying: "false"}], plan: skip already_gone}
  merged_away: {source: {}, records: [{masterrecordid: 001Zz00000AbCdF}], plan: exception merged_away, ids: 001Zz00000AbCdF}
