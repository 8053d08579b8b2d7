# The inputs of the stage cases. Each job is one command, with --key=key and --dest-id=id by default.
# `flow` and `fields` override the valid contract in contracts.py. A key is named for its condition.
# A table is passed to the option of its name. A suffix after a dot repeats that option.

# One key for each status. The freshness target is 60 minutes, so changes from 11:00 are pending.
keys:
  command: readback
  flow: {membership_contract: current, removal_policy: delete}
  fields: {plan: {}}
  options: {changed_at: changed_at, exported_at: "2026-03-04T12:00:00Z"}
  tables:
    expected: |
      key,plan,changed_at
      equal,pro,2026-03-04 10:59:00
      pending,pro,2026-03-04 11:01:00
      different,pro,2999-01-01 00:00:00
      repeated,pro,
      repeated,free,
      ,pro,
      conflicting,pro,
      duplicate,pro,
      missing,pro,
      deleted,pro,
      merged,pro,
      0042,pro,
      cus_A,pro,
      cus_a,pro,
      001Zz00000AbCdE,pro,
    destination: |
      id,key,plan,is_deleted,MasterRecordId
      1,equal,pro,false,
      2,different,free,false,
      3,repeated,pro,false,
      4,conflicting,pro,false,
      5,duplicate,pro,false,
      6,duplicate,pro,false,
      7,deleted,pro,true,
      8,merged,pro,true,9
      9,intermediate,pro,true,1
      10,42,pro,false,
      11,cus_A,pro,false,
      12,001Zz00000AbCdEIAV,pro,false,
      13,pending,free,false,
      14,retained,pro,false,
      15,unexpected,pro,false,
      16,,pro,false,
    expected_absent: |
      key
      conflicting
      retained
      removed

# Both inputs agree, so every optional stage is omitted.
identical:
  command: readback
  fields: {plan: {}}
  tables:
    expected: |
      key,plan
      equal,pro
    destination: |
      id,key,plan
      1,equal,pro

# An export with several versions of a record, loader markers, and both kinds of merge list.
versions:
  command: readback
  flow: {destination_system: salesforce}
  fields: {plan: {destination_system: salesforce}}
  options: {scope: brand=acme}
  tables:
    expected: |
      key,plan
      updated,pro
      previous_key,pro
      converted,pro
      out_of_scope,pro
    destination: |
      id,key,plan,brand,SystemModstamp,_fivetran_active,IsDeleted,IsConverted,ConvertedContactId,hs_merged_object_ids
      1,updated,free,acme,2026-01-01,true,false,false,,
      1,updated,pro,acme,2026-01-02,true,false,false,,
      2,previous_key,pro,acme,2026-01-01,false,false,false,,
      2,current_key,pro,acme,2026-01-02,true,false,false,,
      3,converted,pro,acme,2026-01-01,true,false,true,30,
      4,out_of_scope,pro,other,2026-01-01,true,false,false,,
      5,deleted,pro,acme,2026-01-01,true,true,false,,
      6,merged_by_list,pro,acme,2026-01-01,true,false,false,,
      7,merged_by_table,pro,acme,2026-01-01,true,false,false,,
      8,survivor,pro,ACME,2026-01-01,true,false,false,,6;8
    merges: |
      deal_id,merged_deal_id
      8,7

emails:
  command: readback
  fields: {plan: {}}
  options: {key: email, email_keys: true}
  tables:
    expected: |
      email,plan
      secondary@example.com,pro
      primary@example.com,pro
      shared@example.com,pro
      other.primary@example.com,pro
      missing@example.com,pro
    destination: |
      id,email,plan,hs_additional_emails
      1,unlisted@example.com,free,Secondary@example.com;unused@example.com
      2,primary@example.com,pro,shared@example.com
      3,third@example.com,pro,other.primary@example.com;absent@example.com
      4,other.primary@example.com,pro,
    expected_absent: |
      email
      absent@example.com

# Owned fields are numbered by name: 1 (mrr), 2 (note), 3 (plan). The watched column `stage` is 4.
values:
  command: readback
  fields:
    plan: {type: enum, allowed_values: free|pro}
    mrr: {type: number}
    note: {blank_policy: clear, pii: "yes"}
    stage: {writer: read_only}
  tables:
    expected: |
      key,plan,mrr,note
      equal,pro,10.5,text
      reformatted,pro,1.05E1,text
      scaled,pro,10.5,text
      unparseable,pro,10.5,text
      unknown,gold,10.5,text
      not_cleared,pro,10.5,
      value_missing,pro,10.5, padded
      overwritten,,10.5,text
      failed_lookup,pro,#N/A,text
      watched,pro,10.5,text
    destination: |
      id,key,plan,mrr,note,stage
      1,equal,pro,10.50,text,open
      2,reformatted,pro,10.5,text,open
      3,scaled,pro,1050,text,open
      4,unparseable,pro,ten,text,open
      5,unknown,gold,10.5,text,open
      6,not_cleared,pro,10.5,old,open
      7,value_missing,pro,10.5,,open
      8,overwritten,,10.5,text,open
      9,failed_lookup,pro,10.5,text,open
      10,watched,pro,10.5,text,won
    baseline: |
      id,plan,mrr,stage
      1,pro,9,open
      8,free,10.5,open
      10,pro,10.5,open
      99,pro,10.5,open

# A plan with a crosswalk, its state table, and the results of the previous load. The fields have
# the positions 1 (note), 2 (plan) and 3 (tier). An approval releases the one removal.
plan:
  command: plan
  flow: &plan_flow {membership_contract: current, removal_policy: delete, creates_records: "yes", match_key: key}
  fields:
    plan: {type: enum, allowed_values: free|pro}
    note: {blank_policy: clear}
    tier: {owner: hubspot, conflict_rule: owner_wins}
  stored_links:
    - {source_id: unchanged, destination_id: 1, status: matched, revision: 1, is_seen: true}
    - {source_id: updated, destination_id: 2, status: matched, revision: 3, is_seen: true}
    - {source_id: tombstoned, destination_id: 90, status: matched, revision: 1, is_seen: false}
  tables:
    expected: |
      key,plan,note,tier
      unchanged,pro,,
      updated,pro,,
      cleared,pro,,
      not_owned,pro,,gold
      invalid,gold,,
      recreated,pro,,
      cs_test_a1,pro,,
      merged,pro,,
      tombstoned,pro,,
      new,pro,text,
      created,pro,,
      failed,pro,,
      0042,pro,,
      42,pro,,
    destination: |
      id,key,plan,note,tier,MasterRecordId
      1,unchanged,pro,,,
      2,updated,free,,silver,
      3,cleared,pro,old,,
      4,not_owned,pro,,silver,
      5,invalid,pro,,,
      6,recreated,pro,,,
      7,merged,pro,,,1
      8,cs_test_a1,pro,,,
      9,unexpected,pro,,,
    crosswalk: |
      source_system,source_id,destination_system,destination_id,status
      stripe,unchanged,hubspot,1,matched
      stripe,updated,hubspot,99,matched
      stripe,merged,hubspot,7,matched
      stripe,tombstoned,hubspot,90,deleted
      stripe,recreated,hubspot,91,deleted
      stripe,created,hubspot,,pending
      stripe,failed,hubspot,,pending
      stripe,purged,hubspot,80,pending_removal
      stripe,other_flow,salesforce,1,matched
    results.creates: |
      sf__Id,sf__Error,key
      70,,created
      ,REQUIRED_FIELD_MISSING,failed
    results.removals: |
      sf__Id,sf__Error
      80,
      81,ENTITY_IS_LOCKED
    approvals: |
      flow_id,action,max_count,approver,expires_on
      flow,remove,1,Ana,2999-01-01

# The plan as a dbt model, without a crosswalk. Removing one of four live records exceeds 10%.
held_plan:
  command: plan
  flow: *plan_flow
  fields: {plan: {conflict_rule: version, version_field: revision}}
  macro_arguments: {for_load_files: false}
  tables:
    expected: |
      key,plan,revision
      unchanged,pro,1
      updated,pro,2
      outdated,pro,1
      new,pro,1
      merged,pro,1
    destination: |
      id,key,plan,revision,MasterRecordId
      1,unchanged,pro,1,
      2,updated,free,1,
      3,outdated,free,2,
      4,unexpected,team,1,
      5,merged,free,1,1

# The export is older than the daily reconciliation cadence, and the crosswalk is empty.
stale_plan:
  command: plan
  flow: *plan_flow
  fields: {plan: {}}
  options: {exported_at: "2026-01-01T00:00:00Z"}
  tables:
    expected: |
      key,plan
      unchanged,pro
      updated,pro
      ,pro
    destination: |
      id,key,plan
      1,unchanged,pro
      2,updated,free
    crosswalk: |
      source_system,source_id,destination_system,destination_id,status
