models:
  - name: sync_identity_results
    description: Decisions that were not applied, and source rows that could not be used.
    data_tests:
      - sync_contracts.rule_passes:
          name: IR01
          arguments: {rule_id: IR01}
          config:
            tags: [IR01]
            meta:
              title: A decision was not applied
              when: >-
                WARN: a decision names an unknown, ambiguous or erased record, lacks decided_by or decided_at,
                would link a test record to a live one, or is an accept that would join a rejected
                pair through a chain.
              why: >-
                The decision's author expects the map to reflect it, and the map does not.
              fix: >-
                Correct the decision, or undo the rejection that blocks it.
      - sync_contracts.rule_passes:
          name: IR02
          arguments: {rule_id: IR02}
          config:
            tags: [IR02]
            meta:
              title: Identity records were left out
              when: >-
                FAIL: a row has no system or ID, an email address or a rounded number as its ID, an
                unknown entity, or a time or deletion flag that cannot be read. Or it has no time,
                and would change a record that has one.
              why: >-
                The record gets no canonical ID, or keeps an older version, so whatever joins on the
                map misses it.
              fix: >-
                Correct the rows in the source or the export. No existing ID has changed.
      - sync_contracts.rule_passes:
          name: IR03
          arguments: {rule_id: IR03}
          config:
            tags: [IR03]
            meta:
              title: A source ID appears twice
              when: >-
                FAIL: two rows of one source have the same ID and time and different values, so
                neither is used. WARN: an ID is repeated, and one row is the newest.
              why: >-
                Either a join multiplied rows, or two records share an ID and would be treated as
                one.
              fix: >-
                Deliver each record once. Use source_account to distinguish two portals.
      - sync_contracts.rule_passes:
          name: IR04
          arguments: {rule_id: IR04}
          config:
            tags: [IR04]
            meta:
              title: An identity source is empty
              when: >-
                FAIL: a table or file of companies, contacts or records has no rows. WARN: any other
                source has none, or no record has the system that is named as an anchor or as complete.
              why: >-
                The map would silently become stale, or no company would ever get an ID.
              fix: >-
                Check the loader or the export, and the spelling of the system.
      - sync_contracts.rule_passes:
          name: IR05
          arguments: {rule_id: IR05}
          config:
            tags: [IR05]
            meta:
              title: A deleted record is back
              when: >-
                WARN: a record that was deleted or merged is live in its source again.
              why: >-
                A replay of old rows looks the same as a record that someone restored, so it keeps
                its tombstone.
              fix: >-
                If it was restored on purpose, run `sync-contracts restore SYSTEM ID`. Otherwise find
                what replayed it.
