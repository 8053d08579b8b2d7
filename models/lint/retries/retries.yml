models:
  - name: sync_rule_rt01
    description: The findings of RT01.
    data_tests:
      - sync_contracts.rule_passes:
          name: RT01
          arguments: {rule_id: RT01}
          config:
            tags: [RT01]
            meta:
              title: Retries multiply
              when: >-
                FAIL: the attempts of all layers multiply to more than 10. WARN: otherwise, two or
                more layers make more than one attempt, or retry_layers is blank. Attempts count the
                first try, none is 1, and a malformed part is left out.
              why: >-
                An SDK that tries 3 times inside a worker that tries 5 makes 15 calls, just when the
                destination is struggling.
              fix: >-
                Find every layer that retries: the sender, the queue, the tool and the SDK. Let one
                retry, with backoff, and set the others to 1.

  - name: sync_rule_rt02
    description: The findings of RT02.
    data_tests:
      - sync_contracts.rule_passes:
          name: RT02
          arguments: {rule_id: RT02}
          config:
            tags: [RT02]
            meta:
              title: A side effect can happen twice
              when: >-
                FAIL: the flow has a side effect and no idempotency_key, and it retries, may retry
                (retry_layers is blank) or receives a webhook. A key of none or n/a is no key.
              why: >-
                A call that times out may have succeeded, and senders repeat webhooks. The second
                try sends a second message or places a second order.
              fix: >-
                Choose what identifies one business effect, such as the invoice and the reminder
                number. Record it in a ledger, and drop repeats.

  - name: sync_rule_rt03
    description: The findings of RT03.
    data_tests:
      - sync_contracts.rule_passes:
          name: RT03
          arguments: {rule_id: RT03}
          config:
            tags: [RT03]
            meta:
              title: Ledger retention is shorter than the replay window
              when: >-
                FAIL: ledger_retention_days is below max_replay_window_days.
              why: >-
                An event that is replayed after its entry has gone is taken for a new one.
              fix: >-
                Keep the ledger for at least the longest replay window, counting replays by hand.

  - name: sync_rule_rt04
    description: The findings of RT04.
    data_tests:
      - sync_contracts.rule_passes:
          name: RT04
          arguments: {rule_id: RT04}
          config:
            tags: [RT04]
            meta:
              title: Retry-After is in the wrong unit for HubSpot
              when: >-
                FAIL: tool is hubspot_workflow, the flow receives a webhook, and retry_after_unit is
                not milliseconds. WARN: the same for any other inbound webhook from HubSpot.
              why: >-
                HTTP counts Retry-After in seconds, but a HubSpot workflow reads milliseconds. An
                answer of 30 brings it back at once.
              fix: >-
                Answer a workflow's webhook in milliseconds. If the sender is an app's subscription
                and not a workflow, waive the warning.

  - name: sync_rule_wh01
    description: The findings of WH01.
    data_tests:
      - sync_contracts.rule_passes:
          name: WH01
          arguments: {rule_id: WH01}
          config:
            tags: [WH01]
            meta:
              title: A webhook is answered too slowly
              when: >-
                FAIL: an inbound webhook's ack_p99_seconds reaches sender_timeout_seconds. WARN: it
                is above half of it, or either is blank.
              why: >-
                A sender that gets no answer in time sends again, while the first delivery is still
                being worked on.
              fix: >-
                Check the signature, store the webhook and answer. Do the work afterwards.
