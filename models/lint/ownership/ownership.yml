models:
  - name: sync_rule_fo01
    description: The findings of FO01.
    data_tests:
      - sync_contracts.rule_passes:
          name: FO01
          arguments: {rule_id: FO01}
          config:
            tags: [FO01]
            meta:
              title: Several flows write one field
              when: >-
                FAIL: two or more flows write the same system, object and field. WARN: all of those
                rows have the conflict rule version or effective_time. Rows that are read_only do
                not count.
              why: >-
                Ownership is a field's definition, its one authoritative writer, any permitted
                others, its validation and how it is corrected; it is not the CRM's record owner.
                Last write wins is safe only if the order of arrival is the order of authority. A
                version rule binds only writers that compare the same version field.
              fix: >-
                Give the field one writer, or give each flow its own field and derive the one that
                people read.

  - name: sync_rule_fo02
    description: The findings of FO02.
    data_tests:
      - sync_contracts.rule_passes:
          name: FO02
          arguments: {rule_id: FO02}
          config:
            tags: [FO02]
            meta:
              title: Something else also writes the field
              when: >-
                FAIL: other_writers is filled, and the conflict rule is none or blank. WARN: it is
                version or effective_time. Rows that are read_only do not count.
              why: >-
                People, workflows and imports undo what the flow wrote, and the flow undoes their
                work in turn. A version rule binds only writers that compare the same version field,
                which a person never does.
              fix: >-
                Stop the other writer, or choose owner_wins or manual_review. An observation and a
                person's judgement never share a field: give the judgement an override field of its
                own.

  - name: sync_rule_fo03
    description: The findings of FO03.
    data_tests:
      - sync_contracts.rule_passes:
          name: FO03
          arguments: {rule_id: FO03}
          config:
            tags: [FO03]
            meta:
              title: A two-way field has no sound conflict rule
              when: >-
                FAIL: a two_way field has the conflict rule none. WARN: a decision-driving field is
                two_way under owner_wins.
              why: >-
                With no rule, each system's write sets off the other's. Under owner_wins, an edit in
                the other system stands long enough to be acted on, and is then undone.
              fix: >-
                Choose the direction for each field, not for the whole flow. Most need only one. For
                the rest, compare a version or send conflicts to a person.

  - name: sync_rule_fo04
    description: The findings of FO04.
    data_tests:
      - sync_contracts.rule_passes:
          name: FO04
          arguments: {rule_id: FO04}
          config:
            tags: [FO04]
            meta:
              title: A blank erases a value that drives decisions
              when: >-
                FAIL: a decision-driving field that the flow writes has the blank policy clear.
              why: >-
                A blank more often means a failed join or a late load than a wish to erase.
              fix: >-
                Use clear_on_explicit, so that only a deliberate marker clears it, or skip_and_flag.

  - name: sync_rule_fo05
    description: The findings of FO05.
    data_tests:
      - sync_contracts.rule_passes:
          name: FO05
          arguments: {rule_id: FO05}
          config:
            tags: [FO05]
            meta:
              title: An enum has no list of values
              when: >-
                FAIL: an enum or multi_enum has no allowed_values.
              why: >-
                When the source gains an option, the destination rejects it, or stores a value that
                no report or workflow looks for.
              fix: >-
                List the destination's internal values, not their labels, joined by |.

  - name: sync_rule_fo06
    description: The findings of FO06.
    data_tests:
      - sync_contracts.rule_passes:
          name: FO06
          arguments: {rule_id: FO06}
          config:
            tags: [FO06]
            meta:
              title: An amount has no currency
              when: >-
                FAIL: a decision-driving currency field has no unit_or_currency. WARN: any other
                currency field has none.
              why: >-
                Amounts in different currencies, or in cents and in dollars, add up without any
                error.
              fix: >-
                Give the ISO 4217 code, or the column that holds it. In notes, give the basis (gross
                or net of tax, fees and refunds) and, for a converted amount, the rule and the date
                of its rate.

  - name: sync_rule_fo07
    description: The findings of FO07.
    data_tests:
      - sync_contracts.rule_passes:
          name: FO07
          arguments: {rule_id: FO07}
          config:
            tags: [FO07]
            meta:
              title: The flow carries personal data
              when: >-
                WARN: pii is yes.
              why: >-
                Each copy is one more to justify, protect and erase on request.
              fix: >-
                Confirm the consent basis, send less if you can, and keep it out of logs. Leave it
                out of exports for a read-back that does not need it.

  - name: sync_rule_fo08
    description: The findings of FO08.
    data_tests:
      - sync_contracts.rule_passes:
          name: FO08
          arguments: {rule_id: FO08}
          config:
            tags: [FO08]
            meta:
              title: The field map and the inventory disagree
              when: >-
                FAIL: the field map names a flow that is not in the inventory. WARN: a native,
                ipaas, reverse_etl or custom flow has no row in the field map.
              why: >-
                Fields without a flow have no owner to call, and a flow without fields can overwrite
                anything unseen.
              fix: >-
                Correct the flow_id, or add the missing rows.

  - name: sync_rule_fo09
    description: The findings of FO09.
    data_tests:
      - sync_contracts.rule_passes:
          name: FO09
          arguments: {rule_id: FO09}
          config:
            tags: [FO09]
            meta:
              title: A field is written from a system that does not own it
              when: >-
                WARN: the flow writes a one_way field, and neither its owner nor the flow's
                source_system contains the other's name.
              why: >-
                The source holds only a copy, which can be older than the value it overwrites.
              fix: >-
                Sync it from its owner, or make the row read_only. If the source computes the value,
                it is the owner.
