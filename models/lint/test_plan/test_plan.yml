models:
  - name: sync_rule_tp01
    description: The findings of TP01.
    data_tests:
      - sync_contracts.rule_passes:
          name: TP01
          arguments: {rule_id: TP01}
          config:
            tags: [TP01]
            meta:
              title: Required test cases have not been run
              when: >-
                FAIL on tier 1, else WARN: cases that the contract requires are missing from the
                test plan, or are only planned or blocked. One finding lists them for each flow.
              why: >-
                Syncs seldom fail on the happy path. They fail on the repeat, the blank and the late
                event, which nobody sees unless they try.
              fix: >-
                Run each case in a sandbox, and record its status and evidence. `sync-contracts
                explain CASE` says what to do and what must be seen.
              cases:
                happy_path:
                  do: Send one ordinary record.
                  see: One record holds every owned field, with the right values.
                replay:
                  do: Send the same record or event twice.
                  see: There is one record, and any side effect happened once.
                blank_value:
                  do: Send a blank, an explicit clear, a zero and a false to filled fields.
                  see: Each blank follows its field's policy. Zero and false are written.
                non_owned_preserved:
                  do: Edit a field that the flow does not own, and then sync the record.
                  see: The edit is still there.
                no_match:
                  do: Send a key that the destination does not have.
                  see: One record is created if the flow creates. If not, it is an exception and nothing is written.
                readback:
                  do: Export the destination after a run, and read it back.
                  see: It matches the expected state, and a planted difference is found.
                concurrent_create:
                  do: Send one new key from two workers at once.
                  see: There is one record.
                timeout_after_write:
                  do: Let a create succeed, drop its answer, and let the flow retry.
                  see: The retry finds the first record, and makes no second.
                ambiguous_match:
                  do: Give two destination records the same key, and sync it.
                  see: Neither changes, and the exception names both.
                key_format:
                  do: Send two IDs that differ only by case, and one with leading zeros.
                  see: There are three records, each with its key exactly as sent.
                out_of_order:
                  do: Send a newer event, and then an older one.
                  see: The newer state stays.
                bad_signature:
                  do: Send a webhook with a wrong signature, and one with none.
                  see: Both are rejected, and nothing is written.
                slow_ack:
                  do: Slow the destination down, and send a webhook.
                  see: The sender is answered within its timeout, and the work is done once.
                unknown_enum:
                  do: Send an option that is not in allowed_values.
                  see: It becomes an exception, and the field keeps its value.
                date_boundary:
                  do: Send times just before and after midnight, and across a change of the clocks.
                  see: Each date is the intended day, and each instant is unmoved.
                currency:
                  do: Send amounts in two currencies, one of them without decimals, such as JPY.
                  see: Each keeps its currency and its size.
                conflict_loop:
                  do: Change the field from both sides at about the same time.
                  see: The conflict rule picks the value, and the writes then stop.
                removal:
                  do: Take one record out of the source.
                  see: The removal policy is applied to that record alone.
                empty_source:
                  do: Run with an empty source, and then with half of it.
                  see: Nothing is removed, and someone is told.
                partial_batch:
                  do: Put one invalid record in a batch.
                  see: The rest arrive once, and that one is an exception.
                merge:
                  do: Merge two synced records in the destination, and sync both keys.
                  see: Writes go to the survivor or become exceptions. The merged record does not return.
                rate_limit:
                  do: Have the destination answer 429.
                  see: The flow waits as it is asked to, and loses nothing.
                auth_expired:
                  do: Revoke the credential during a run, and then restore it.
                  see: An alert fires, and the waiting records arrive afterwards.
                rollback:
                  do: Write a wrong value to a few records, and follow the runbook.
                  see: The earlier values are back, and nothing else has changed.

  - name: sync_rule_tp02
    description: The findings of TP02.
    data_tests:
      - sync_contracts.rule_passes:
          name: TP02
          arguments: {rule_id: TP02}
          config:
            tags: [TP02]
            meta:
              title: A test in production has no approver
              when: >-
                FAIL: the environment is production_approved, and approver is blank.
              why: >-
                A test write sets off real workflows, and can reach real customers.
              fix: >-
                Name who agreed to it, or run it in a sandbox.

  - name: sync_rule_tp03
    description: The findings of TP03.
    data_tests:
      - sync_contracts.rule_passes:
          name: TP03
          arguments: {rule_id: TP03}
          config:
            tags: [TP03]
            meta:
              title: A test has failed
              when: >-
                FAIL: a test's status is fail.
              why: >-
                The flow is known to break its contract in this case.
              fix: >-
                Fix the flow, run the test again, and update its row.

  - name: sync_rule_tp04
    description: The findings of TP04.
    data_tests:
      - sync_contracts.rule_passes:
          name: TP04
          arguments: {rule_id: TP04}
          config:
            tags: [TP04]
            meta:
              title: A test result cannot be traced
              when: >-
                WARN: a pass has no evidence, or a test_id is used twice.
              why: >-
                A pass that nobody can look at is only a claim.
              fix: >-
                Give each test its own ID, and each pass a record ID or a link to the run.
