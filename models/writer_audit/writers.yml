models:
  - name: stg_sync__field_history
    description: The user's field history in one schema, with each value replaced by its fingerprint, or by null if it was not recorded.

  - name: sync_field_writers
    description: The writers of each field in the audit window, with their change counts.
    columns:
      - {name: destination_system, description: "The CRM, if the history names or implies it."}
      - {name: object, description: "The object, in the singular."}
      - {name: field, description: The field's API name.}
      - {name: writer, description: The source type and ID together. All workflows are one writer.}
      - {name: source_type, description: "Such as INTEGRATION or CRM_UI; USER for Salesforce."}
      - {name: source_id, description: The app or user. An email address is replaced by a keyed hash.}
      - {name: name, description: Its name in the writers seed.}
      - {name: flow_ids, description: "The inventory's flows that use this writer, joined by semicolons."}
      - {name: owner, description: Its owner in the writers seed.}
      - {name: changes, description: The number of changes by this writer.}
      - {name: records, description: The number of distinct records changed.}
      - {name: first_changed_at, description: "Its first change in the window, in UTC."}
      - {name: last_changed_at, description: "Its last change, in UTC."}

  - {name: int_sync__undeclared_writers, description: WR01's findings.}
  - {name: int_sync__write_conflicts, description: WR02's findings and checks.}
  - {name: int_sync__unmapped_writes, description: WR03's findings and checks.}
  - {name: int_sync__sample_coverage, description: "WR04's findings and checks, and the size of the sample."}

  - name: sync_writer_results
    description: The writer audit's findings and checks.
    data_tests:
      - sync_contracts.rule_passes:
          name: WR01
          arguments: {rule_id: WR01}
          config:
            tags: [WR01]
            meta:
              title: An undeclared writer changes a mapped field
              when: >-
                FAIL: a mapped field was changed by a writer that is no flow in the inventory and
                has no owner in the writers seed. WARN: it has an owner, and the field's
                other_writers omits it.
              why: >-
                The map is what the team believes, and history is what happens. A forgotten
                workflow or import undoes the sync while every run reports success.
              fix: >-
                Stop the writer. If it must stay, add it to the writers seed with an owner, name it
                in other_writers, and give the field a conflict rule.
      - sync_contracts.rule_passes:
          name: WR02
          arguments: {rule_id: WR02}
          config:
            tags: [WR02]
            meta:
              title: Two writers overwrite each other
              when: >-
                FAIL: on one record, two writers have each restored their own value after the other
                changed it.
              why: >-
                The value depends on who wrote last, so automations fire on each change, and a
                read-back between two writes can pass.
              fix: >-
                Stop one writer, or give each its own field and let automations read an effective
                value.
      - sync_contracts.rule_passes:
          name: WR03
          arguments: {rule_id: WR03}
          config:
            tags: [WR03]
            meta:
              title: A flow changes a field that is not its own
              when: >-
                FAIL: a flow changed a field that its map does not give it, or gives it as
                read_only.
              why: >-
                Syncing every column overwrites what people and other systems own, and no read-back
                looks there.
              fix: >-
                Take the field out of the sync, or agree who owns it and add it to the map.
      - sync_contracts.rule_passes:
          name: WR04
          arguments: {rule_id: WR04}
          config:
            tags: [WR04]
            meta:
              title: The history sample is incomplete
              when: >-
                WARN: the sample has no record that was created, changed, churned, merged or
                corrected by hand; lacks one of the ten most recently changed records; or covers
                less than the window.
              why: >-
                Many writers act only at one point in a record's life, so a small sample shows one
                writer where there are several.
              fix: >-
                Add the kinds of record that the finding names. HubSpot keeps 45 revisions of a
                contact's property and 20 of a company's or deal's, so audit busy fields more often.
