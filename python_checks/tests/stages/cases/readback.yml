# The cases of each file in macros/readback/stages/. StageCase in driver.py describes the keys.

expected_rows:
  - name: a change is pending only within the freshness target and not in the far future
    job: keys
    select: key, value_1, is_pending, is_overdue
    where: key in ('equal', 'pending', 'different', 'missing') or key is null
    rows:
      - [pending, pro, true, true]
      - [equal, pro, false, false]
      - [different, pro, false, false]
      - [missing, pro, false, false]
      - [null, pro, false, false]

repeated_keys:
  - name: lists a repeated key, but not keys that differ by case or repeat in the destination
    job: keys
    rows: [[repeated]]

export_merges:
  - name: combines the list column and the merge table, and ignores a survivor's own ID
    job: versions
    stage: destination_merges
    select: merged_id, survivor_id
    rows: [["6", "8"], ["7", "8"]]
  - {name: is omitted without a merge list, job: keys, stage: destination_merges, rows: null}

export_versions:
  - name: derives row_state from each row alone
    job: versions
    stage: destination_versions
    select: record_id, key, row_state, converted_id
    rows:
      - ["1", updated, live, null]
      - ["1", updated, live, null]
      - ["2", previous_key, old_version, null]
      - ["2", current_key, live, null]
      - ["3", converted, converted, "30"]
      - ["4", out_of_scope, out_of_scope, null]
      - ["5", deleted, deleted, null]
      - ["6", merged_by_list, live, null]
      - ["7", merged_by_table, live, null]
      - ["8", survivor, live, null]
  - name: reads master_id from MasterRecordId
    job: keys
    stage: destination_versions
    select: key, master_id
    where: key in ('merged', 'deleted')
    rows: [[merged, "9"], [deleted, null]]

ranked_versions:
  - name: supersedes only the older version of a repeated ID
    job: versions
    stage: destination_ranked_versions
    select: key, value_1, is_superseded, is_conflict
    where: key in ('updated', 'current_key', 'survivor')
    rows:
      - [updated, free, true, false]
      - [updated, pro, false, false]
      - [current_key, pro, false, false]
      - [survivor, pro, false, false]
  - {name: is omitted if IDs are unique, job: keys, stage: destination_ranked_versions, rows: null}

export_records:
  - name: applies versions and merges to each row's state
    job: versions
    stage: destination_records
    select: key, value_1, state, survivor_id
    rows:
      - [updated, free, old_version, null]
      - [updated, pro, live, null]
      - [previous_key, pro, old_version, null]
      - [current_key, pro, live, null]
      - [converted, pro, converted, "30"]
      - [out_of_scope, pro, out_of_scope, null]
      - [deleted, pro, deleted, null]
      - [merged_by_list, pro, merged, "8"]
      - [merged_by_table, pro, merged, "8"]
      - [survivor, pro, live, null]

secondary_matches:
  - name: lists source addresses that are secondary and are no record's primary address
    job: emails
    select: address, record_id, is_expected, is_match, is_shared
    rows:
      - [secondary@example.com, "1", true, true, false]
      - [shared@example.com, "2", true, false, true]
      - [absent@example.com, "3", false, false, false]
  - {name: is omitted without email keys, job: keys, rows: null}

destination_rows:
  - name: replaces the key only of a record that matches by a secondary address
    job: emails
    select: record_id, key
    rows:
      - ["1", secondary@example.com]
      - ["2", primary@example.com]
      - ["3", third@example.com]
      - ["4", other.primary@example.com]

joined_rows:
  - name: pairs only live records, and keeps values only if they fail the fast path
    job: keys
    select: key, is_expected, is_absent, state, record_id, cell_values
    where: key in ('equal', 'different', 'deleted', 'retained')
    rows:
      - [equal, true, false, live, "1", null]
      - [different, true, false, live, "2", [pro, free]]
      - [deleted, true, false, null, null, null]
      - [deleted, false, false, deleted, "7", null]
      - [retained, false, false, live, "14", null]
      - [retained, false, true, null, null, null]
  - name: joins neither repeated nor blank keys
    job: keys
    select: key, is_expected, record_id
    where: key = 'repeated' or key is null
    rows:
      - [repeated, true, null]
      - [repeated, true, null]
      - [repeated, false, "3"]
      - [null, true, null]
      - [null, false, "16"]

collision_candidates:
  - name: lists keys on several rows in any case, and both forms of a Salesforce ID
    job: keys
    where: folded_key in ('cus_a', 'duplicate', 'conflicting', 'equal', 'deleted') or folded_key like '001z%'
    rows: [[cus_a], [duplicate], [conflicting], [001zz00000abcde], [001zz00000abcdeiav]]
  - name: lists the addresses that share a record
    job: emails
    where: folded_key is not null
    rows: [[primary@example.com], [shared@example.com]]

classified_rows:
  - name: a pair is unique unless it is pending or another row resembles its key
    job: keys
    select: key, is_unique_pair
    where: is_expected and state = 'live'
    rows:
      - [equal, true]
      - [different, true]
      - [pending, false]
      - [conflicting, false]
      - [duplicate, false]
      - [duplicate, false]
      - [cus_A, false]

irregular_rows:
  - name: excludes only the unique pairs that passed the fast path
    job: keys
    select: key
    where: key in ('equal', 'different', 'cus_A', 'missing')
    rows: [[different], [cus_A], [missing]]

unpaired_rows:
  - name: excludes unique pairs, and maps both forms of a Salesforce ID to one canonical key
    job: keys
    select: key, salesforce_id, canonical_key
    where: key in ('different', 'missing') or key like '001Z%'
    rows:
      - [missing, null, missing]
      - [001Zz00000AbCdE, 001Zz00000AbCdEIAV, 001Zz00000AbCdEIAV]
      - [001Zz00000AbCdEIAV, 001Zz00000AbCdEIAV, 001Zz00000AbCdEIAV]

key_groups:
  - name: counts an expected row once although the join repeats it
    job: keys
    select: canonical_key, expected_rows, absent_rows, live_rows, deleted_rows, record_id, inactive_record_id
    where: canonical_key in ('duplicate', 'repeated', 'conflicting', 'deleted') or canonical_key is null
    rows:
      - [duplicate, 1, 0, 2, 0, "5", null]
      - [repeated, 2, 0, 1, 0, "3", null]
      - [conflicting, 1, 1, 1, 0, "4", null]
      - [deleted, 1, 0, 0, 1, null, "7"]
      - [null, 1, 0, 1, 0, "16", null]
  - name: preserves each side's form of a Salesforce ID
    job: keys
    select: source_key, destination_key
    where: is_salesforce_id
    rows: [[001Zz00000AbCdE, 001Zz00000AbCdEIAV]]

mangled_keys:
  - name: pairs a key with its copy that lost leading zeros, and no other unmatched keys
    job: keys
    select: canonical_key, live_key, record_id
    rows: [["0042", "42", "10"], ["42", "42", "10"]]
  - {name: is omitted if every key matches, job: identical, rows: null}

ended_records:
  - name: follows a chain of merges to the final survivor
    job: keys
    select: normalized_id, state, survivor_id
    rows: [["7", deleted, null], ["8", merged, "1"], ["9", merged, "1"]]
  - name: includes conversions, but not old versions or out-of-scope records
    job: versions
    select: normalized_id, state, survivor_id
    rows: [["3", converted, "30"], ["5", deleted, null], ["6", merged, "8"], ["7", merged, "8"]]
  - {name: is omitted if every record is live, job: identical, rows: null}

key_statuses:
  - name: assigns one status to each key that is not a unique pair
    job: keys
    select: key, status
    rows:
      - [null, blank]
      - [conflicting, expected_and_absent]
      - [repeated, repeated]
      - [duplicate, duplicate]
      - [cus_A, matched]
      - [001Zz00000AbCdE, matched]
      - [pending, pending]
      - [cus_a, case_collision]
      - ["0042", mangled]
      - ["42", mangled_copy]
      - [missing, missing]
      - [deleted, missing]
      - [merged, missing]
      - [retained, still_present]
      - [removed, removed]
      - [unexpected, unexpected]
      - [null, not_live]
  - name: reports the cause of a missing record
    job: versions
    select: key, missing_cause, survivor_id
    where: status = 'missing'
    rows:
      - [previous_key, key_changed, null]
      - [converted, converted, "30"]
      - [out_of_scope, out_of_scope, null]
  - name: marks both addresses of one record as shared
    job: emails
    select: key
    where: status = 'shared_record'
    rows: [[primary@example.com], [shared@example.com]]

baseline_pairs:
  - name: pairs live records with the baseline, and keeps values only if a finding is possible
    job: values
    select: destination_key, record_id, parent_count, cell_values
    rows:
      - [equal, "1", 1, null]
      - [overwritten, "8", 1, ["10.5", free, open, "10.5", null, open]]
      - [watched, "10", 1, ["10.5", pro, open, "10.5", pro, won]]

cell_pairs:
  - name: lists differing pairs, matched key groups and overdue keys
    job: keys
    select: key, destination_key, is_pending, is_tested
    rows:
      - [different, different, false, true]
      - [cus_A, cus_A, false, false]
      - [001Zz00000AbCdE, 001Zz00000AbCdEIAV, false, false]
      - [pending, pending, true, false]
  - name: a plan adds the keys that it may create, but not those that it deletes
    job: held_plan
    select: key
    where: key in ('new', 'unexpected', 'unchanged')
    rows: [[new]]

cells:
  - name: has a row only for a field that needs the full comparison
    job: values
    select: key, position, expected_text, actual_text, baseline_value, has_baseline_row
    where: key in ('equal', 'scaled', 'value_missing', 'overwritten', 'watched')
    rows:
      - [scaled, 1, "10.5", "1050", null, false]
      - [value_missing, 2, padded, null, null, false]
      - [overwritten, 3, null, null, free, true]
      - [watched, 4, open, won, null, true]
  - name: applies the fast path to keys that match as another form of a Salesforce ID
    job: keys
    select: key
    rows: [[different], [pending]]

compared_cells:
  - name: compares each cell by its field's type
    job: values
    select: key, expected_value, actual_value, is_equal is true, actual_error, is_unknown_value
    where: key in ('reformatted', 'scaled', 'unknown')
    rows:
      - [reformatted, "10.5", "10.5", true, null, false]
      - [scaled, "10.5", "1050", false, null, false]
      - [unknown, gold, gold, true, null, true]
  - name: reports which side is invalid
    job: values
    select: expected_error, actual_error
    where: key = 'unparseable'
    rows: [[null, invalid]]

cell_results:
  - name: assigns each cell its code and cause
    job: values
    select: key, code, cause, is_failed_lookup, is_unknown_value
    rows:
      - [reformatted, null, null, false, false]
      - [scaled, VALUE_MISMATCH, factor_100, false, false]
      - [unparseable, UNPARSEABLE, null, false, false]
      - [unknown, null, null, false, true]
      - [not_cleared, NOT_CLEARED, null, false, false]
      - [value_missing, VALUE_MISSING, null, false, false]
      - [overwritten, BLANK_OVERWRITE, null, false, false]
      - [failed_lookup, BLANK_FLAGGED, null, true, false]
      - [watched, NON_OWNED_CHANGED, null, false, false]

row_counts:
  - name: counts input rows, not joined rows
    job: keys
    select: >-
      expected_rows, expected_keyed, compared_rows, destination_rows, live_keyed_rows,
      removals, mixed_id_keys, overdue_keys
    rows: [[15, 14, 4, 16, 12, 2, 1, 1]]
  - name: counts findings of owned fields only
    job: values
    select: expected_with_findings, rows_with_unreadable_values, baseline_rows, baseline_compared
    rows: [[7, 1, 4, 3]]

key_findings:
  - name: reports each failing status, and no matched, pending or removed key
    job: keys
    select: code, key, actual
    where: code is not null
    rows:
      - [EXPECTED_AND_ABSENT, conflicting, null]
      - [SOURCE_KEY_DUPLICATE, repeated, null]
      - [DUPLICATE, duplicate, "5, 6"]
      - [CASE_COLLISION, cus_a, cus_A]
      - [KEY_MANGLED, "0042", "42"]
      - [MISSING, missing, null]
      - [MISSING, deleted, null]
      - [MISSING, merged, "1"]
      - [STILL_PRESENT, retained, null]
      - [UNEXPECTED, unexpected, null]
  - name: reports no unexpected key under add_only
    job: versions
    select: code, key
    where: code is not null
    rows: [[MISSING, previous_key], [MISSING, converted], [MISSING, out_of_scope]]

cell_findings:
  - name: reports each coded cell with its unredacted values
    job: values
    select: code, key, field, expected, actual, is_personal
    rows:
      - [VALUE_MISMATCH, scaled, mrr, "10.5", "1050", false]
      - [UNPARSEABLE, unparseable, mrr, "10.5", ten, false]
      - [UNKNOWN_ENUM, unknown, plan, gold, gold, false]
      - [NOT_CLEARED, not_cleared, note, null, old, true]
      - [VALUE_MISSING, value_missing, note, " padded", null, true]
      - [BLANK_OVERWRITE, overwritten, plan, free, null, false]
      - [BLANK_FLAGGED, failed_lookup, mrr, "#N/A", "10.5", false]
      - [NON_OWNED_CHANGED, watched, stage, open, won, false]
  - name: excludes pending keys
    job: keys
    select: code, key
    rows: [[VALUE_MISMATCH, different]]

flow_findings:
  - name: reports each flow-level finding with its count
    job: keys
    select: code, severity, subject, actual
    rows:
      - [SOURCE_KEY_BLANK, FAIL, key, "1"]
      - [MIXED_SF_ID, WARN, key, "1"]
      - [REMOVAL_GUARD, FAIL, flow, "2"]
      - [STALE_DESTINATION, FAIL, flow, "1"]
  - {name: is omitted without findings, job: identical, rows: null}

findings:
  - name: adds the rule and severity, and redacts only personal fields
    job: values
    select: rule_id, severity, subject, actual
    where: subject in ('scaled', 'unknown', 'not_cleared')
    rows:
      - [R4, FAIL, scaled, "1050"]
      - [R4, WARN, unknown, gold]
      - [R5, FAIL, not_cleared, "[hidden]"]
  - name: replaces an email key with the record ID, or else with a hash
    job: emails
    select: code, left(subject, 4)
    rows: [[VALUE_MISMATCH, "1"], [SHARED_RECORD, "2"], [MISSING, "key:"]]

checks:
  # Of 15 expected rows, 1 is pending, 4 have an invalid key and 4 are compared.
  - name: counts examined and skipped rows, and gives a reason for a rule that cannot run
    job: keys
    select: rule_id, examined, skipped, reason is not null
    where: rule_id in ('R1', 'R2', 'R4', 'R7', 'R9') and code is null
    rows:
      - [R1, 15, 0, false]
      - [R2, 10, 5, false]
      - [R4, 4, 11, false]
      - [R7, 0, 0, true]
      - [R9, 12, 1, false]

summary:
  - name: partitions the rows of each input
    job: keys
    select: code, examined
    where: examined > 0
    rows:
      - [expected_rows, 15]
      - [expected_equal, 3]
      - [expected_with_findings, 1]
      - [expected_blank_key, 1]
      - [expected_unsound_key, 3]
      - [expected_pending, 1]
      - [expected_missing, 3]
      - [expected_duplicated, 1]
      - [expected_damaged_key, 2]
      - [absent_rows, 3]
      - [absent_also_expected, 1]
      - [absent_gone, 1]
      - [absent_still_present, 1]
      - [destination_rows, 16]
      - [destination_matched, 4]
      - [destination_unkeyed, 1]
      - [destination_unsound_key, 2]
      - [destination_pending, 1]
      - [destination_duplicate, 2]
      - [destination_damaged_key, 1]
      - [destination_unexpected, 1]
      - [destination_expected_absent, 1]
      - [destination_deleted, 1]
      - [destination_merged, 2]
  - name: has no counts for an input that was not supplied
    job: identical
    select: distinct split_part(code, '_', 1)
    rows: [[expected], [destination]]

pending_subjects:
  - name: lists only the pending key
    job: keys
    select: row_type, flow_id, subject
    rows: [[skipped_subject, flow, pending]]
  - {name: is omitted without pending keys, job: identical, rows: null}
