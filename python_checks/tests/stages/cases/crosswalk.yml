# The cases of each file in macros/crosswalk/stages/. StageCase in driver.py describes the keys.

user_links:
  - name: selects only the rows of this flow
    job: plan
    select: link_key, destination_id, status, is_generated
    where: link_key in ('unchanged', 'tombstoned', 'other_flow')
    rows: [[unchanged, "1", matched, false], [tombstoned, "90", deleted, false]]
  - {name: is omitted for an empty crosswalk, job: stale_plan, rows: null}

known_links:
  - name: the state table overrides the user's crosswalk, except for a tombstone
    job: plan
    select: link_key, status, destination_id, is_in_last_export, revision
    where: link_key in ('updated', 'tombstoned', 'merged', 'new')
    rows:
      - [updated, matched, "2", true, 3]
      - [tombstoned, deleted, "90", false, 1]
      - [merged, matched, "7", false, null]

create_results:
  - name: reports the record ID or failure count of each keyed result
    job: plan
    select: link_key, record_id, failures
    rows: [[created, "70", 0], [failed, null, 1]]
  - {name: is omitted without results, job: stale_plan, rows: null}

removal_results:
  - name: confirms a successful removal, but not a failed one or a create
    job: plan
    select: normalized_id
    rows: [["80"]]
  - {name: is omitted without results, job: stale_plan, rows: null}

observed_keys:
  - name: includes unchanged pairs if there is a crosswalk
    job: plan
    select: key, status, live_rows, is_unchanged, missing_cause, ended_rows
    where: key in ('unchanged', 'updated', 'merged', 'unexpected', 'purged')
    rows:
      - [unchanged, matched, 1, true, null, 0]
      - [updated, matched, 1, false, null, 0]
      - [merged, missing, 0, false, merged, 1]
      - [unexpected, unexpected, 1, false, null, 0]
  - name: excludes unchanged pairs without a crosswalk
    job: held_plan
    select: key
    where: status = 'matched'
    rows: [[updated], [outdated]]

link_candidates:
  - name: joins the export to the crosswalk, and excludes only unchanged stored matches
    job: plan
    select: link_key, status, known_status, known_id, ended_state, survivor_id, revision
    where: link_key in ('unchanged', 'updated', 'cs_test_a1', 'merged', 'purged')
    rows:
      - [updated, matched, matched, "2", null, null, 4]
      - [cs_test_a1, matched, null, null, null, null, 1]
      - [merged, missing, matched, "7", merged, "1", 1]
      - [purged, null, pending_removal, "80", null, null, 1]

link_statuses:
  - name: computes each key's next crosswalk row
    job: plan
    select: link_key, next_status, next_id, is_seen, failures, is_changed, is_awaited
    where: link_key not in ('not_owned', 'invalid', 'cs_test_a1', '0042', '42')
    rows:
      - [updated, matched, "2", true, 0, false, false]
      - [cleared, matched, "3", true, 0, true, false]
      - [recreated, deleted, "91", false, 0, false, false]
      - [tombstoned, deleted, "90", false, 0, false, false]
      - [merged, merged, "1", false, 0, true, false]
      - [new, unmatched, null, false, 0, true, false]
      - [created, matched, "70", false, 0, true, true]
      - [failed, unmatched, null, false, 1, true, false]
      - [purged, deleted, "80", false, 0, true, false]
      - [unexpected, null, null, false, 0, false, false]
  - name: derives merges from the export without a crosswalk
    job: held_plan
    select: link_key, next_status, next_id, is_awaited
    where: status = 'missing'
    rows: [[merged, merged, "1", false], [new, unmatched, null, false]]

link_changes:
  - name: appends changed keys, released writes and one verification row
    job: plan
    select: source_id, status, destination_id, last_verified is not null
    where: source_id is null or source_id in ('unchanged', 'updated', 'cleared', 'new', '42', 'unexpected', 'tombstoned')
    rows:
      - [cleared, matched, "3", true]
      - [new, pending, null, false]
      - ["42", unmatched, null, false]
      - [unexpected, pending_removal, "9", false]
      - [null, verified, null, true]
  - {name: is omitted for a stale export, job: stale_plan, rows: null}

audited_links:
  - name: looks up only the user's matched rows in the export
    job: plan
    select: source_id, is_live, state, survivor_id
    rows:
      - [unchanged, true, null, null]
      - [updated, false, null, null]
      - [merged, false, merged, "1"]
  - {name: is omitted for an empty crosswalk, job: stale_plan, rows: null}

crosswalk_audit:
  - name: reports a merged record, a live tombstoned key and a test ID
    job: plan
    select: rule_id, subject, cause, actual, record_ids
    where: row_type = 'finding'
    rows:
      - [XW02, merged, merged, "1", "7"]
      - [XW03, recreated, null, null, "6"]
      - [XW04, cs_test_a1, null, null, "8"]
  - name: skips a link whose record is not in the export
    job: plan
    select: examined, skipped
    where: row_type = 'check' and rule_id = 'XW02'
    rows: [[2, 1]]
