models:
  - name: stg_sync__crosswalk
    description: The user-supplied crosswalk, with one row for each link and matching flow.

  - name: sync_crosswalk
    description: The current link from each source key to its destination record, as stored by read-backs and plans.
    columns:
      - {name: source_system, description: "The system that the key comes from."}
      - {name: source_id, description: "The key. A personal key is stored as a keyed hash."}
      - {name: destination_system, description: "The system that stores the record."}
      - {name: destination_id, description: "The destination record ID. For a merged row, the surviving record's ID."}
      - {name: entity, description: "The destination's object."}
      - {name: status, description: "One of matched, ambiguous, unmatched, merged, deleted, pending, pending_removal and restored."}
      - {name: first_seen, description: "When the key entered the crosswalk, in UTC."}
      - {name: last_verified, description: "When an export last showed this match, in UTC."}
      - {name: match_key, description: "The destination field that stores the key."}
      - {name: changed_at, description: "When the row last changed, in UTC."}
      - {name: failures, description: "The number of failed creates of this key in the load results."}
      - {name: secret_fingerprint, description: "For a hashed key, a value that identifies the secret of the hash."}
      - {name: restored_at, description: "When a tombstone of this key was last cleared, in UTC."}
      - {name: restored_by, description: "The restored_by argument of the last restore."}
      - {name: restored_ids, description: "The deleted records whose tombstones were cleared, joined by semicolons."}

  - name: sync_crosswalk_identity_results
    description: The matches of a crosswalk that the identity map contradicts.

  - name: sync_crosswalk_results
    description: The findings and checks of the stored crosswalk and the user-supplied one.
    data_tests:
      - sync_contracts.rule_passes:
          name: XW01
          arguments: {rule_id: XW01}
          config:
            tags: [XW01]
            meta:
              title: One ID is matched twice
              when: >-
                FAIL: one source ID is matched to two destination records, or one record to two
                source IDs, within one account and environment. Or the identity map links the source
                ID to another record than the crosswalk does.
              why: >-
                Writes go to whichever record is found first, or two sources overwrite each other.
              fix: >-
                Merge the records or choose one, and keep a single matched row.
      - sync_contracts.rule_passes:
          name: XW02
          arguments: {rule_id: XW02}
          config:
            tags: [XW02]
            meta:
              title: The crosswalk points to a record that is gone
              when: >-
                FAIL: a matched row of your own crosswalk points to a record that the export or
                the identity map shows as merged away or deleted. The finding gives the survivor.
              why: >-
                A write to that ID fails, or lands on a record that no one looks at.
              fix: >-
                Move the row to the survivor, or mark it deleted.
      - sync_contracts.rule_passes:
          name: XW03
          arguments: {rule_id: XW03}
          config:
            tags: [XW03]
            meta:
              title: A tombstoned key is live again
              when: >-
                FAIL: the crosswalk has a key as deleted, and a live record holds it.
              why: >-
                Someone removed that record on purpose, perhaps because a person asked to be erased.
              fix: >-
                Find what recreated it, and delete the record again. If it is meant to be back, run
                `sync-contracts restore`.
      - sync_contracts.rule_passes:
          name: XW04
          arguments: {rule_id: XW04}
          config:
            tags: [XW04]
            meta:
              title: A test ID is matched to a live record
              when: >-
                FAIL: a matched row's environment is a test or sandbox one, or its ID is marked as
                test mode, and its record is live in the export.
              why: >-
                Test events then change a real customer's record.
              fix: >-
                Unlink the row, and keep test data out of the flow's source.
      - sync_contracts.rule_passes:
          name: XW05
          arguments: {rule_id: XW05}
          config:
            tags: [XW05]
            meta:
              title: The crosswalk has not been verified lately
              when: >-
                WARN: matched rows have no last_verified within the flow's reconciliation cadence.
                One finding gives their count.
              why: >-
                Records are merged and deleted all the time, and an unverified row may point to
                either.
              fix: >-
                Read the flow back from a whole export. Mark the rows whose records are gone as
                deleted.
