models:
  - name: sync_rule_id01
    description: The findings of ID01.
    data_tests:
      - sync_contracts.rule_passes:
          name: ID01
          arguments: {rule_id: ID01}
          config:
            tags: [ID01]
            meta:
              title: The key does not identify a record
              when: >-
                FAIL: the key kind is name or domain; or it is email, and a word of
                destination_object is account, company, deal, opportunity, organisation,
                organization or workspace, or its plural. WARN: it is email on any other object.
              why: >-
                Names collide, agencies and holding companies share domains, and addresses are
                shared and change hands. A person, a workspace, an account and a subscription are
                separate things, so one's key cannot stand for another, and a total across them
                needs a written rule.
              fix: >-
                Store the source's own ID in a unique field of the destination, and match on that.
                If the source has several accounts, or live and test modes, put both in the key.
                Salesforce reports give 15-character IDs unless they add CASESAFEID(Id).

  - name: sync_rule_id02
    description: The findings of ID02.
    data_tests:
      - sync_contracts.rule_passes:
          name: ID02
          arguments: {rule_id: ID02}
          config:
            tags: [ID02]
            meta:
              title: A flow creates records without a unique key
              when: >-
                FAIL: creates_records is yes, and destination_unique is not yes.
              why: >-
                Searching and then creating is a race: a retry, a second worker or a search index
                that lags makes a duplicate. Only the destination can reject it.
              fix: >-
                In Salesforce, tick Unique on the field: External ID is a separate setting, and does
                not stop duplicates. In HubSpot, create the property with hasUniqueValue, which
                cannot be set later, so plan it before the backfill. Then upsert on that field.

  - name: sync_rule_id03
    description: The findings of ID03.
    data_tests:
      - sync_contracts.rule_passes:
          name: ID03
          arguments: {rule_id: ID03}
          config:
            tags: [ID03]
            meta:
              title: A flow creates records and matches on the destination's ID
              when: >-
                WARN: the key kind is destination_id, and creates_records is yes.
              why: >-
                Only the creator of a record knows its destination ID. If the answer to a create is
                lost, the flow has nothing to look the record up by, and creates it again.
              fix: >-
                Match on the source's ID, or record each create in a crosswalk before sending it.

  - name: sync_rule_id04
    description: The findings of ID04.
    data_tests:
      - sync_contracts.rule_passes:
          name: ID04
          arguments: {rule_id: ID04}
          config:
            tags: [ID04]
            meta:
              title: An update can match several records
              when: >-
                WARN: creates_records is no, and destination_unique is not yes.
              why: >-
                Many tools update the first match, or all of them. A Salesforce upsert that meets
                several answers 300 and writes nothing, and without Unique it needs the View All
                Data permission.
              fix: >-
                Make the key unique, or say how the flow notices two matches and stops, and prove it
                with the ambiguous_match test. In Salesforce, updateOnly=true forbids an upsert to
                create.

  - name: sync_rule_id05
    description: The findings of ID05.
    data_tests:
      - sync_contracts.rule_passes:
          name: ID05
          arguments: {rule_id: ID05}
          config:
            tags: [ID05]
            meta:
              title: An object needs more unique keys than HubSpot allows
              when: >-
                FAIL: the flows that create records or rely on uniqueness use more than ten
                different keys on one HubSpot object. Record IDs and emails are built in, and do not
                count.
              why: >-
                The eleventh unique property cannot be created, so one of these contracts cannot be
                kept.
              fix: >-
                Let several flows share one canonical ID, or match through a crosswalk.

  - name: sync_rule_id06
    description: The findings of ID06.
    data_tests:
      - sync_contracts.rule_passes:
          name: ID06
          arguments: {rule_id: ID06}
          config:
            tags: [ID06]
            meta:
              title: IDs go to a destination that ignores their case
              when: >-
                WARN: a source_id, destination_id or composite key goes to a destination that
                ignores case in IDs, such as Segment Unify, and no key_format test has passed.
              why: >-
                Stripe IDs and 15-character Salesforce IDs can differ by case alone. Such a
                destination merges the two records.
              fix: >-
                Send a form that does not depend on case, such as the 18-character Salesforce ID,
                and pass the key_format test.
