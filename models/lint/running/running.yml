models:
  - name: sync_rule_op01
    description: The findings of OP01.
    data_tests:
      - sync_contracts.rule_passes:
          name: OP01
          arguments: {rule_id: OP01}
          config:
            tags: [OP01]
            meta:
              title: Failed records have no exception queue
              when: >-
                FAIL: a tier 1 flow has no exception queue. WARN: a tier 2 flow has none.
              why: >-
                Some records will always be rejected or ambiguous. In a log, nobody sees them, and
                they stay wrong.
              fix: >-
                Keep each with its reason and record IDs, in a queue that has an owner and a way to
                replay.

  - name: sync_rule_op02
    description: The findings of OP02.
    data_tests:
      - sync_contracts.rule_passes:
          name: OP02
          arguments: {rule_id: OP02}
          config:
            tags: [OP02]
            meta:
              title: No alert fires before the data is stale
              when: >-
                WARN: a tier 1 or 2 flow has no alert_oldest_age_minutes, or one above its freshness
                target.
              why: >-
                A flow that has stalled raises no errors. The age of the oldest waiting record shows
                it.
              fix: >-
                Alert on that age, early enough to act before the target is missed.

  - name: sync_rule_op03
    description: The findings of OP03.
    data_tests:
      - sync_contracts.rule_passes:
          name: OP03
          arguments: {rule_id: OP03}
          config:
            tags: [OP03]
            meta:
              title: The destination is never read back
              when: >-
                FAIL: a tier 1 flow has the reconciliation cadence none. WARN: a tier 2 flow has.
              why: >-
                A tool's log says what it sent. Lost events, merges and other writers show only in
                what the destination holds.
              fix: >-
                Schedule a read-back, and state how often it runs.

  - name: sync_rule_op04
    description: The findings of OP04.
    data_tests:
      - sync_contracts.rule_passes:
          name: OP04
          arguments: {rule_id: OP04}
          config:
            tags: [OP04]
            meta:
              title: The flow runs under a person's login
              when: >-
                FAIL: credential_owner is person on tier 1. WARN: on any other tier.
              why: >-
                The flow stops when that person leaves. Until then it has all their rights, and
                field history cannot tell its writes from theirs.
              fix: >-
                Give the flow its own integration user or app, with only the rights it needs.

  - name: sync_rule_op05
    description: The findings of OP05.
    data_tests:
      - sync_contracts.rule_passes:
          name: OP05
          arguments: {rule_id: OP05}
          config:
            tags: [OP05]
            meta:
              title: The API version is at or near its end
              when: >-
                FAIL: api_version is past its end. WARN: it is within 180 days of it, or is blank on
                a custom flow. Salesforce has retired versions up to 30, and retires 31 to 40 in
                Summer '28. HubSpot's v4 ends on 2027-03-30, its v1 to v3 in September 2027
                (counted from the 1st), and a dated version 18 months after its release. The CRM may
                be the source, unless the version is v1 to v4 or the destination writes its own
                versions alike, as Meta does.
              why: >-
                Calls to a retired Salesforce version fail, and HubSpot stops fixing an unsupported
                one.
              fix: >-
                Move to a current version, run the flow's tests, and record it as 62.0 or 2026-09
                are written.

  - name: sync_rule_cp01
    description: The findings of CP01.
    data_tests:
      - sync_contracts.rule_passes:
          name: CP01
          arguments: {rule_id: CP01}
          config:
            tags: [CP01]
            meta:
              title: The load exceeds the destination's limits
              when: >-
                WARN: batch_size, or the calls that the peak or the daily volume need, exceed the
                destination's limits. HubSpot takes 100 records a batch.
              why: >-
                An oversized batch is rejected entirely. A daily allowance is shared, so a flow that
                spends it stops the others too.
              fix: >-
                Send full batches within the limit, and only what changed. The limits on calls are
                those of a small plan: put your own in vendor_facts.
