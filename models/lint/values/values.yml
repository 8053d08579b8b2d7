models:
  - name: sync_rule_bl01
    description: The findings of BL01.
    data_tests:
      - sync_contracts.rule_passes:
          name: BL01
          arguments: {rule_id: BL01}
          config:
            tags: [BL01]
            meta:
              title: The tool sends nulls to a field that must keep its value
              when: >-
                WARN: the tool sends nulls, a field has the blank policy preserve or skip_and_flag,
                and no blank_value test has passed.
              why: >-
                Hightouch and Fivetran Activations send nulls by default, and RudderStack sends them
                to Salesforce as #N/A. Each clears the value, whatever the contract says.
              fix: >-
                Turn off nulls in the field's mapping, or sync from the write plan. Then pass the
                blank_value test.

  - name: sync_rule_bl02
    description: The findings of BL02.
    data_tests:
      - sync_contracts.rule_passes:
          name: BL02
          arguments: {rule_id: BL02}
          config:
            tags: [BL02]
            meta:
              title: The tool ignores blanks in a field that must be cleared
              when: >-
                WARN: the tool ignores empty cells, a field has the blank policy clear or
                clear_on_explicit, and no blank_value test has passed.
              why: >-
                Salesforce Bulk API 2.0 takes an empty cell to mean no change, so the old value
                stays and the job succeeds.
              fix: >-
                Send #N/A to clear the field, and pass the blank_value test.

  - name: sync_rule_vl01
    description: The findings of VL01.
    data_tests:
      - sync_contracts.rule_passes:
          name: VL01
          arguments: {rule_id: VL01}
          config:
            tags: [VL01]
            meta:
              title: A time has no zone, or a currency code is unknown
              when: >-
                WARN: a datetime field names no time zone in unit_or_currency, or a three-letter
                currency is not in ISO 4217. A misspelt zone name counts as no zone. It is NOT CHECKED where
                a read-back cannot use the zone that a date or datetime gives, such as PST or Pacific Time.
              why: >-
                Each system reads a time with no zone in its own, which moves it by hours and
                sometimes to another day.
              fix: >-
                Write UTC or a zone such as America/Phoenix, and correct the code. A date is not an
                instant, so give it the type date. Keep when a thing happened apart from when it
                arrived.
