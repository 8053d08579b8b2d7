# The cases of each file in macros/write_plans/stages/. StageCase in driver.py describes the keys.

planned_cells:
  - name: assigns each differing cell an effect
    job: plan
    select: key, position, effect, old_value, new_value, error
    where: key in ('updated', 'cleared', 'not_owned', 'invalid') and effect is not null
    rows:
      - [updated, 2, set, free, pro, null]
      - [cleared, 1, clear, old, null, null]
      - [not_owned, 3, kept, silver, silver, null]
      - [invalid, 2, set, pro, gold, unknown_enum]
  - name: a blank under preserve retains the destination's value
    job: plan
    select: effect, new_value
    where: key = 'updated' and position = 3
    rows: [[null, silver]]
  - name: compares a version field and never writes it
    job: held_plan
    select: key, effect, destination_version
    where: key in ('updated', 'outdated') and position = 2
    rows: [[updated, null, null], [outdated, null, newer]]

planned_keys:
  - name: aggregates the cells of each key
    job: plan
    select: key, error, invalid_fields, changed_fields, filled_fields, old_2, new_2, has_set, has_clear, has_kept
    where: key in ('updated', 'cleared', 'not_owned', 'invalid', 'new')
    rows:
      - [updated, null, null, plan, plan;tier, free, pro, true, false, false]
      - [cleared, null, null, note, note;plan, pro, pro, false, true, false]
      - [not_owned, null, null, null, plan;tier, pro, pro, false, false, true]
      - [invalid, unknown_enum, plan, plan, plan, pro, gold, true, false, false]
      - [new, null, null, note;plan, null, null, pro, true, false, false]

similar_keys:
  - name: lists only the missing keys that normalize to the same value
    job: plan
    rows: [["0042"], ["42"]]
  - {name: is omitted without a missing key, job: stale_plan, rows: null}

key_actions:
  - name: assigns an action and reason to each input key that is not unchanged
    job: plan
    select: key, action, reason
    rows:
      - [updated, update, changed]
      - [cleared, update, changed]
      - [not_owned, skip, not_owner]
      - [invalid, exception, unknown_enum]
      - [recreated, exception, tombstoned]
      - [tombstoned, exception, tombstoned]
      - [merged, exception, merged_away]
      - [new, create, new]
      - [failed, create, new]
      - [created, skip, pending_create]
      - ["0042", exception, lookalike_key]
      - ["42", exception, lookalike_key]
      - [unexpected, remove, delete]
  - name: skips an update if the destination's version is newer
    job: held_plan
    select: key, action, reason
    where: status = 'matched'
    rows: [[updated, update, changed], [outdated, skip, stale_event]]

held_actions:
  - name: holds removals above ten percent and the creates with them, but not updates
    job: held_plan
    select: action, message like '1 record would be %, against 4 live, %'
    rows: [[remove, true], [create, true]]
  - {name: holds nothing if an approval covers the removals, job: plan, rows: []}

released_actions:
  - name: converts held writes to exceptions
    job: held_plan
    select: key, final_action, final_reason, written_fields, link_status, hold_message is not null
    where: action in ('create', 'update', 'remove')
    rows:
      - [updated, update, changed, plan, null, false]
      - [new, exception, held_create, null, null, true]
      - [unexpected, exception, held_remove, null, null, true]
  - name: sets link_status only for released creates and removals
    job: plan
    select: key, link_status
    where: link_status is not null
    rows: [[new, pending], [failed, pending], [unexpected, pending_removal]]
  - name: holds every write for a stale export
    job: stale_plan
    select: key, final_action, final_reason
    rows: [[updated, exception, held_stale]]

plan_rows:
  - name: adds unchanged keys, and has sync_writes only for a row that is sent
    job: plan
    select: key, destination_id, action, changed_fields, sync_writes
    where: key in ('unchanged', 'updated', 'recreated', 'invalid')
    rows:
      - [unchanged, "1", skip, null, null]
      - [updated, "2", update, plan, [key, "2", note, null, null, plan, free, pro, tier, silver, silver]]
      - [recreated, "6", exception, null, null]
      - [invalid, "5", exception, null, null]
  - name: adds one exception for blank keys, and the export's status
    job: stale_plan
    select: key, reason, sync_export_status
    rows: [[unchanged, unchanged, stale], [updated, held_stale, stale], [null, blank_key, stale]]

resolved_rows:
  - name: a row that is not written has the destination's live value
    job: held_plan
    select: key, action, plan
    rows:
      - [updated, update, pro]
      - [unchanged, skip, pro]
      - [outdated, skip, free]
      - [unexpected, exception, team]
      - [new, exception, null]
      - [merged, exception, null]
  - {name: is omitted for load files, job: plan, rows: null}
