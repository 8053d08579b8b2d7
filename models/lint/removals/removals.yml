models:
  - name: sync_rule_rm01
    description: The findings of RM01.
    data_tests:
      - sync_contracts.rule_passes:
          name: RM01
          arguments: {rule_id: RM01}
          config:
            tags: [RM01]
            meta:
              title: Current members are promised, and nobody is removed
              when: >-
                FAIL: membership_contract is current, and the removal policy is none or
                not_applicable.
              why: >-
                An add-only sync never lets anyone leave. Customers who have paid stay in the
                dunning list, and those who opted out stay in the audience.
              fix: >-
                Choose what happens to a record that leaves the source, or call the membership
                add_only. Unsubscribing, leaving an audience, deletion and merging each need their
                own behaviour.

  - name: sync_rule_rm02
    description: The findings of RM02.
    data_tests:
      - sync_contracts.rule_passes:
          name: RM02
          arguments: {rule_id: RM02}
          config:
            tags: [RM02]
            meta:
              title: The flow deletes records
              when: >-
                WARN: the removal policy is delete.
              why: >-
                An empty or half-loaded source looks like everyone leaving, and a deleted record
                takes its history and links with it.
              fix: >-
                Prefer archive or clear_fields. If it must delete, put the removal guard before it,
                and have large removals wait for an approval.

  - name: sync_rule_rm03
    description: The findings of RM03.
    data_tests:
      - sync_contracts.rule_passes:
          name: RM03
          arguments: {rule_id: RM03}
          config:
            tags: [RM03]
            meta:
              title: The tool's removals have a known failure mode
              when: >-
                WARN: the flow removes records with Hightouch or Fivetran Activations, and no
                empty_source test has passed.
              why: >-
                Hightouch finds exits only between consecutive runs, so a full resync misses them,
                and its volume stop covers only journey syncs in Trigger mode. Fivetran Activations
                in Mirror mode deletes whatever left the source since it last sent.
              fix: >-
                Put the removal guard on the model that feeds the sync, and pass the empty_source
                test.
