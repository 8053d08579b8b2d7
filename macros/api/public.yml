macros:
  - name: salesforce_id_18
    description: The 18-character form of a Salesforce ID of either length, or null if the text is not a valid ID.

  - name: test_flow_passes
    description: Fails when the flow `flow_id` has a FAIL, or none of its checks ran. Other flows are ignored.

  - name: test_removal_guard
    description: >-
      Fails when mirroring this model would remove more than 10% or 1,000 of the records in `destination`
      with no approval, or when either side has no key.

  - name: test_valid_override
    description: OV01. Fails where an override lacks a reason or an end date, or the effective value is wrong.

  - name: test_salesforce_id
    description: "Fails for a value that is not a Salesforce ID. `allow_15: false` requires the 18-character form."

  - name: test_no_case_collisions
    description: Fails when two values differ only by letter case.

  - name: test_not_email
    description: Fails for a value that contains an email address.

  - name: test_rule_passes
    description: One rule's status from sync_gate. It warns when the rule checked nothing.
