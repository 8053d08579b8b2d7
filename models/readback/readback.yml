models:
  - name: int_sync__hash_key
    description: >-
      The secret behind the hashes that stand for personal keys. Grant it to no one who may not read
      the keys themselves.
    columns:
      - {name: secret, description: "Random text, made at the first run and kept from then on."}

  - name: sync_readback_results
    description: >-
      The findings, checks and counts of each model in the var sync_contracts_readbacks, and NOT
      CHECKED for each flow that has none.
    data_tests:
      - sync_contracts.rule_passes:
          name: R1
          arguments: {rule_id: R1}
          config:
            tags: [R1]
            meta:
              title: The expected state is unsound
              when: >-
                FAIL: an expected row has no key (SOURCE_KEY_BLANK), a key is on two rows
                (SOURCE_KEY_DUPLICATE), or a key is also expected absent (EXPECTED_AND_ABSENT). In a
                dbt project, also when a read-back model is not in the var sync_contracts_readbacks
                (READBACK_NOT_LISTED).
              why: >-
                A source that cannot say what one record should hold gives the sync no right answer
                either. Such a key is compared with nothing.
              fix: >-
                Correct the query behind the expected state, so that it gives one row for each key.
                Look first for a join that multiplies rows.
      - sync_contracts.rule_passes:
          name: R2
          arguments: {rule_id: R2}
          config:
            tags: [R2]
            meta:
              title: An expected record is missing
              when: >-
                FAIL: no live record holds an expected key (MISSING). The cause says whether its
                record was deleted, merged away, converted, given another key or out of scope.
              why: >-
                The sync's log may show a success for a write that was refused later, or for a
                record that someone has since removed.
              fix: >-
                Look for the key in the sync's errors and send it again. If the record was deleted
                or merged on purpose, change the source, or the sync will bring it back.
      - sync_contracts.rule_passes:
          name: R3
          arguments: {rule_id: R3}
          config:
            tags: [R3]
            meta:
              title: Several records hold one key
              when: >-
                FAIL: two or more live records hold one expected key (DUPLICATE), or two keys of the
                source are addresses of one contact (SHARED_RECORD). None is picked or compared.
              why: >-
                Later writes reach one of them, or neither, and people act on the other. A search
                that lags behind a create is the usual origin.
              fix: >-
                Merge the records, make the key unique in the destination, and upsert rather than
                search and create.
      - sync_contracts.rule_passes:
          name: R4
          arguments: {rule_id: R4}
          config:
            tags: [R4]
            meta:
              title: A value differs
              when: >-
                FAIL: both sides are filled and differ by the field's type (VALUE_MISMATCH), they
                differ and one is not of that type or contradicts a format option (UNPARSEABLE), or a column's dates or numbers can
                be read two ways (AMBIGUOUS_FORMAT). WARN: the expected value is not among
                allowed_values (UNKNOWN_ENUM).
              why: >-
                People and automations act on the destination's value. Many mismatches with one
                cause point to the mapping, and a few scattered ones to another writer or a lost
                update.
              fix: >-
                Start from the cause. Correct the mapping or stop the other writer, and send the
                records again. For an ambiguous column, set the date order or the decimal mark.
      - sync_contracts.rule_passes:
          name: R5
          arguments: {rule_id: R5}
          config:
            tags: [R5]
            meta:
              title: A blank is handled against its policy
              when: >-
                FAIL: the source has a value and the destination is blank (VALUE_MISSING), a clear
                did not arrive (NOT_CLEARED), or a blank wiped a value that the baseline holds
                (BLANK_OVERWRITE). WARN: the source is blank under skip_and_flag, or holds a failed
                look-up (BLANK_FLAGGED); or a clear did not arrive and there is no field map.
              why: >-
                Tools disagree on what a blank means. Some drop it, with zero and false, and others
                write it over good data.
              fix: >-
                Make the sync treat blanks as the field's blank_policy says, and restore wiped
                values from the baseline.
      - sync_contracts.rule_passes:
          name: R6
          arguments: {rule_id: R6}
          config:
            tags: [R6]
            meta:
              title: A record that should have left is still there
              when: >-
                FAIL: an expected-absent key is live or, under the removal policy clear_fields,
                still has owned values (STILL_PRESENT). NOT CHECKED against an empty destination.
              why: >-
                Someone who has left an audience or asked to be erased is still being contacted.
              fix: >-
                Remove the record, and test the sync's removals. Many tools only add and update
                unless told otherwise.
      - sync_contracts.rule_passes:
          name: R7
          arguments: {rule_id: R7}
          config:
            tags: [R7]
            meta:
              title: A field that the flow does not own has changed
              when: >-
                FAIL: a watched column differs between the baseline and the destination
                (NON_OWNED_CHANGED). A merged record may keep the value of any of its parents.
              why: >-
                A sync that writes whole records undoes the work of people and of other syncs, and
                its log calls that a success.
              fix: >-
                Limit the sync to its own fields, and restore the rest from the baseline. Take the
                baseline just before the sync, so that other edits do not show here.
      - sync_contracts.rule_passes:
          name: R8
          arguments: {rule_id: R8}
          config:
            tags: [R8]
            meta:
              title: A key was damaged on its way
              when: >-
                FAIL: an unmatched key has a twin on the other side with zeros lost, .0 added, an
                exponent, digits zeroed, another case or spaces (KEY_MANGLED); or expected keys
                differ only by case and did not each reach a record (CASE_COLLISION). WARN: they
                did; or Salesforce IDs matched only across their forms (MIXED_SF_ID).
              why: >-
                A damaged key never matches again, so each run makes a duplicate or updates the
                wrong record.
              fix: >-
                Keep keys as text at every step, spreadsheets included, and use 18-character
                Salesforce IDs. Then repair the damaged records.
      - sync_contracts.rule_passes:
          name: R9
          arguments: {rule_id: R9}
          config:
            tags: [R9]
            meta:
              title: A live record is not in the source
              when: >-
                A live key is neither expected nor expected absent (UNEXPECTED). FAIL under the
                membership contract current, no check under add_only, and otherwise WARN.
              why: >-
                The destination keeps treating it as current, and no sync will ever update it.
              fix: >-
                Remove the record, or narrow the read-back's scope if it belongs to another flow.
      - sync_contracts.rule_passes:
          name: R10
          arguments: {rule_id: R10}
          config:
            tags: [R10]
            meta:
              title: Too many records would be removed or rewritten
              when: >-
                FAIL: the R6 and R9 records are more than 10% of the live keyed records, or more
                than 1,000 (REMOVAL_GUARD). NOT CHECKED unless the flow's removal policy removes
                something. A write plan also fails it for as many clears or creates, above 10; for
                any create in an empty destination; and for updating one field on more than 25% of
                the records, or more than 10,000.
              why: >-
                A stale or half-loaded source looks just like mass churn, and a sync that mirrors it
                empties the destination.
              fix: >-
                Check that the source is complete and fresh before anything is removed. If the
                removals are real, waive the finding; for a plan, add a row to approvals, or give a
                volatile field a max_change_percent.
      - sync_contracts.rule_passes:
          name: R11
          arguments: {rule_id: R11}
          config:
            tags: [R11]
            meta:
              title: The export of the destination is stale
              when: >-
                FAIL: a pending row differs or is missing, and changed longer ago than the flow's
                reconciliation cadence, or one day if it has none (STALE_DESTINATION). WARN: a
                literal exported_at is older than that. In a write plan both are a FAIL, and no
                write is released. NOT CHECKED without exported_at.
              why: >-
                When a loader stops, every later change counts as pending, so a broken sync would
                pass indefinitely. A plan made from an old export overwrites newer edits.
              fix: >-
                Restart the loader or export again. If the export is current, the sync has stopped.
