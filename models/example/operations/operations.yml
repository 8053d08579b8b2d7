models:
  - name: example_run_log
    description: The example's recent runs. The churn audience reads a source that is a day old.
    config: &example
      enabled: "{{ (project_name == 'sync_contracts') | as_bool }}"

  - name: example_field_history
    description: A sample of the example's HubSpot company history, in which sales edits a billing field.
    config: *example

  - name: example_changed_records
    description: When each of the example's companies last changed.
    config: *example

  - name: example_account_health
    description: The override pattern, and the generic tests on a user's model.
    config: *example
    data_tests:
      - sync_contracts.valid_override:
          name: OV01
          arguments:
            calculated: calculated_health
            override: health_override
            reason: override_reason
            expires_on: override_expires_on
            effective: health
          config:
            tags: [OV01]
            meta:
              title: An override is unexplained, endless or not applied
              when: >-
                FAIL: an override lacks a reason, or has neither an expiry nor a review date; or the
                effective value is not the active override, or else the calculated value.
              why: >-
                An override without an end outlives its reason, and hides what the integration
                has said ever since.
              fix: Give it a reason and a date, and compute the effective value with effective_value.
    columns:
      - name: salesforce_account_id
        description: The account in Salesforce.
        data_tests: [sync_contracts.salesforce_id]
      - name: workspace_id
        description: The account in the product.
        data_tests: [sync_contracts.no_case_collisions, sync_contracts.not_email]

  - name: churn_risk_audience_plan
    description: The writes that bring the win-back audience up to date. An approval releases its one removal.
    config: *example
