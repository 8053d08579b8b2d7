models:
  - name: sync_plan_results
    description: The findings and checks of the write plans' held writes and exceptions.
    data_tests:
      - sync_contracts.rule_passes:
          name: WP01
          arguments: {rule_id: WP01}
          config:
            tags: [WP01]
            meta:
              title: A write plan left a key to a person
              when: >-
                WARN: a key's action is exception, and the code gives the reason. FAIL: a plan is
                not in the var sync_contracts_write_plans (PLAN_NOT_LISTED).
              why: >-
                Nothing is written for that key, so its record falls further behind with each run.
              fix: >-
                Follow the message. The next plan writes the key once its cause is gone.
