models:
  - name: sync_rule_ms01
    description: The findings of MS01.
    data_tests:
      - sync_contracts.rule_passes:
          name: MS01
          arguments: {rule_id: MS01}
          config:
            tags: [MS01]
            meta:
              title: MCP runs unattended
              when: >-
                FAIL: the method is mcp, and the trigger is event or schedule.
              why: >-
                An assistant chooses its tool calls afresh each time. That suits a person who
                watches the result, but a recurring sync needs the same input to give the same
                writes.
              fix: >-
                Have a person start and watch each run, or build the flow with a connector, an iPaaS
                or code.

  - name: sync_rule_ms02
    description: The findings of MS02.
    data_tests:
      - sync_contracts.rule_passes:
          name: MS02
          arguments: {rule_id: MS02}
          config:
            tags: [MS02]
            meta:
              title: The freshness target is too low for reverse ETL
              when: >-
                WARN: the method is reverse_etl, and the freshness target is under 15 minutes.
              why: >-
                The data must be loaded, modelled and synced, each on its own schedule, and those
                waits add up.
              fix: >-
                Check that the decision needs it so soon. If it does, send that value by event, and
                leave the rest to the warehouse.

  - name: sync_rule_mp
    description: The results of MP01 to MP07.
    data_tests:
      - sync_contracts.rule_passes:
          name: MP01
          arguments: {rule_id: MP01}
          config:
            tags: [MP01]
            meta:
              title: A native connector must meet the contract
              when: >-
                FAIL: the method is native, and the latest attestation says fail. It is NOT CHECKED
                until one says pass or fail.
              why: >-
                A connector is the least to maintain, but it does only what its settings offer.
              fix: >-
                Answer the questions, and add a row to attestations: pass if every answer is yes.
                Otherwise close the gap, or take the simplest method that does pass.
              questions:
                - Does it cover every object in the contract?
                - Does it match on the contract's key?
                - Can the direction be set for each field?
                - Does it treat blanks and removals as the contract says?
                - Is it fresh enough?
                - Does it show its errors to someone who will act?
      - sync_contracts.rule_passes:
          name: MP02
          arguments: {rule_id: MP02}
          config:
            tags: [MP02]
            meta:
              title: An iPaaS flow must meet the contract
              when: >-
                FAIL: the method is ipaas, and the latest attestation says fail. It is NOT CHECKED
                until one says pass or fail.
              why: >-
                A scenario is quick to build, and its defaults duplicate or drop records once
                something fails.
              fix: >-
                Answer the questions, and add a row to attestations: pass if every answer is yes.
                Otherwise close the gap, or take the simplest method that does pass.
              questions:
                - Does it upsert, rather than search and then create?
                - Does every error go down a route that someone reads?
                - Does just one layer retry?
                - Does it stay within its quota at the peak?
      - sync_contracts.rule_passes:
          name: MP03
          arguments: {rule_id: MP03}
          config:
            tags: [MP03]
            meta:
              title: An event pipeline must meet the contract
              when: >-
                FAIL: the method is event_pipeline, and the latest attestation says fail. It is NOT
                CHECKED until one says pass or fail.
              why: >-
                A pipeline delivers facts at least once and in any order. It does not keep a current
                state.
              fix: >-
                Answer the questions, and add a row to attestations: pass if every answer is yes.
                Otherwise close the gap, or take the simplest method that does pass.
              questions:
                - Are events only ever appended?
                - Does each carry its own ID?
                - Do they follow the identity rules?
                - Do they follow the consent rules?
      - sync_contracts.rule_passes:
          name: MP04
          arguments: {rule_id: MP04}
          config:
            tags: [MP04]
            meta:
              title: Reverse ETL must meet the contract
              when: >-
                FAIL: the method is reverse_etl, and the latest attestation says fail. It is NOT
                CHECKED until one says pass or fail.
              why: >-
                Reverse ETL sends whatever the model says, including a model that is empty or stale.
              fix: >-
                Answer the questions, and add a row to attestations: pass if every answer is yes.
                Otherwise close the gap, or take the simplest method that does pass.
              questions:
                - Is the value one that the warehouse computes?
                - Is 15 minutes or more fresh enough?
                - Are removals guarded?
      - sync_contracts.rule_passes:
          name: MP05
          arguments: {rule_id: MP05}
          config:
            tags: [MP05]
            meta:
              title: Custom code must meet the contract
              when: >-
                FAIL: the method is custom, and the latest attestation says fail. It is NOT CHECKED
                until one says pass or fail.
              why: >-
                Code can meet any contract, and everything that a tool would have done becomes yours
                to run.
              fix: >-
                Answer the questions, and add a row to attestations: pass if every answer is yes.
                Otherwise close the gap, or take the simplest method that does pass.
              questions:
                - Does each simpler method fail a named clause of the contract?
                - Does someone own the queue?
                - Does someone own the ledger?
                - Is someone on call?
      - sync_contracts.rule_passes:
          name: MP06
          arguments: {rule_id: MP06}
          config:
            tags: [MP06]
            meta:
              title: A file import must meet the contract
              when: >-
                FAIL: the method is file, and the latest attestation says fail. It is NOT CHECKED
                until one says pass or fail.
              why: >-
                A spreadsheet damages IDs and dates in silence, and an import has no undo.
              fix: >-
                Answer the questions, and add a row to attestations: pass if every answer is yes.
                Otherwise close the gap, or take the simplest method that does pass.
              questions:
                - Is it infrequent?
                - Do IDs stay text from the export to the import?
                - Is a baseline exported first?
                - Is the result read back?
      - sync_contracts.rule_passes:
          name: MP07
          arguments: {rule_id: MP07}
          config:
            tags: [MP07]
            meta:
              title: MCP must meet the contract
              when: >-
                FAIL: the method is mcp, and the latest attestation says fail. It is NOT CHECKED
                until one says pass or fail.
              why: >-
                An assistant can do something different each time that it is asked.
              fix: >-
                Answer the questions, and add a row to attestations: pass if every answer is yes.
                Otherwise close the gap, or take the simplest method that does pass.
              questions:
                - Does a person start each run?
                - Does that person watch it, and check what it wrote?
