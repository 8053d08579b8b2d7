models:
  - name: sync_rule_ct01
    description: The findings of CT01.
    data_tests:
      - sync_contracts.rule_passes:
          name: CT01
          arguments: {rule_id: CT01}
          config:
            tags: [CT01]
            meta:
              title: A required cell is blank
              when: >-
                FAIL: a required cell of the inventory, the field map or the test plan is blank.
                Each cell gives a finding. WARN: a column still holds a draft's to_do.
              why: >-
                A blank is a decision that nobody has made. The flow will still do something, by
                whatever default its tool has, and the rules that read the cell cannot check it.
              fix: >-
                Fill in the cell. Where a question does not arise, its list has none or
                not_applicable.

  - name: sync_rule_ct02
    description: The findings of CT02.
    data_tests:
      - sync_contracts.rule_passes:
          name: CT02
          arguments: {rule_id: CT02}
          config:
            tags: [CT02]
            meta:
              title: Two flows share an ID
              when: >-
                FAIL: a flow_id is in the inventory more than once, in any letter case.
              why: >-
                Fields, tests, waivers and findings find their flow by its ID. With two rows, nobody
                can tell which one is the contract.
              fix: >-
                Remove the copy. If they are different flows, rename one, here and in the field map
                and test plan.

  - name: sync_rule_ct03
    description: The findings of CT03.
    data_tests:
      - sync_contracts.rule_passes:
          name: CT03
          arguments: {rule_id: CT03}
          config:
            tags: [CT03]
            meta:
              title: An important flow has nobody on call, or no runbook
              when: >-
                FAIL: a tier 1 flow lacks on_call or runbook. WARN: a tier 2 flow lacks runbook.
              why: >-
                A sync that is going wrong keeps writing until someone stops it, and the person who
                built it may be away.
              fix: >-
                Name the rota, and link a page that says how to pause the flow, find the damaged
                records, repair them and replay.

  - name: sync_rule_ct04
    description: The findings of CT04.
    data_tests:
      - sync_contracts.rule_passes:
          name: CT04
          arguments: {rule_id: CT04}
          config:
            tags: [CT04]
            meta:
              title: The method is not justified
              when: >-
                WARN: the method is not native, and method_rationale is blank.
              why: >-
                Each step away from a native connector adds code, credentials and failures to look
                after. The simplest method that meets the contract is the right one.
              fix: >-
                For each simpler method, name the part of the contract that it cannot meet.

  - name: sync_rule_ct05
    description: The findings of CT05.
    data_tests:
      - sync_contracts.rule_passes:
          name: CT05
          arguments: {rule_id: CT05}
          config:
            tags: [CT05]
            meta:
              title: The freshness target is not a number of minutes
              when: >-
                WARN: freshness_target_minutes is filled, and is not a number above zero.
              why: >-
                "Real time" cannot be measured or alerted on. Freshness follows from the decision
                that the data serves: a call to a new lead needs minutes, and a quarterly review
                does not.
              fix: >-
                Ask how late the value can be before the decision goes wrong, and write that in
                minutes. A day is 1440.

  - name: sync_rule_ct06
    description: The findings of CT06.
    data_tests:
      - sync_contracts.rule_passes:
          name: CT06
          arguments: {rule_id: CT06}
          config:
            tags: [CT06]
            meta:
              title: A cell cannot be read
              when: >-
                WARN: a value is outside its list, a numeric column holds text, a retry part is
                malformed, a test names an unknown case, a test or an attestation names a flow that
                is not in the inventory, or an attestation names none of MP01 to MP07. Each cell gives a finding.
              why: >-
                A mistyped value would not match the rule's condition. So each rule
                that reads the cell is NOT CHECKED for that flow until it is corrected.
              fix: >-
                Use one of the values that the finding lists. Write numbers without units, and retry
                layers as name:attempts with attempts a whole number from 1.
