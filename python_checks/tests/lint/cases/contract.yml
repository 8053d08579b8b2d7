CT01:
  - {name: optional cells are blank, flow: {on_call: "", idempotency_key: "", batch_size: ""}}
  - {name: none and NA are text, flow: {decision: none, business_owner: NA}}
  - name: two inventory cells
    flow: {decision: "", business_owner: "  "}
    findings: [CT01 FAIL decision, CT01 FAIL business_owner]
  - {name: the word null, flow: {decision: "NULL"}, findings: [CT01 FAIL decision]}
  - {name: a draft's cells, flow: {decision: to_do, business_owner: TO_DO}, findings: [CT01 WARN decision, CT01 WARN business_owner]}
  - name: a draft's column gives one finding
    fields: [{notes: to_do}, {destination_field: other, notes: to_do}]
    findings: [CT01 WARN notes]
  - {name: a decision about to-dos, flow: {decision: Which to_do to raise}}
  - {name: a field's owner, fields: [{owner: ""}], findings: [CT01 FAIL owner], statuses: {FO09: NOT CHECKED}}
  - name: the cells that a written field needs
    fields: [{direction: "", conflict_rule: "", blank_policy: "", decision_driving: "", pii: ""}]
    findings: [CT01 FAIL direction, CT01 FAIL conflict_rule, CT01 FAIL blank_policy, CT01 FAIL decision_driving, CT01 FAIL pii]
  - name: a field that is only read needs none of them
    fields: [{writer: read_only, direction: "", conflict_rule: "", blank_policy: "", decision_driving: "", pii: ""}]
    statuses: {FO03: absent, FO04: absent}
  - name: two fields without a name
    fields: [{destination_field: ""}, {destination_field: ""}]
    findings: [CT01 FAIL destination_field, CT01 FAIL destination_field]
  - {name: a test's ID, tests: {replay: {test_id: ""}}, findings: [CT01 FAIL test_id]}
  - {name: one planted fault, plant: {flow: {decision: ""}}}

CT02:
  - {name: twice, others: [{same_id: yes, fields: [], tests: {all: null}}], findings: [CT02 FAIL]}
  - name: twice, with one fault in both
    flow: {removal_policy: delete}
    others: [{same_id: yes, flow: {removal_policy: delete}, fields: [], tests: {all: null}}]
    findings: [CT02 FAIL, RM02 WARN]
  - {name: another flow's ID starts with it, others: [{fields: []}]}
  - {name: one planted fault, plant: {others: [{same_id: yes, fields: [], tests: {all: null}}]}}

CT03:
  - {name: tier 1 lacks both, flow: {tier: 1, on_call: "", runbook: ""}, findings: [CT03 FAIL on_call, CT03 FAIL runbook]}
  - {name: tier 1 as a decimal, flow: {tier: "1.0", on_call: ""}, findings: [CT03 FAIL on_call]}
  - {name: tier 1 has both, flow: {tier: 1}}
  - {name: tier 2 lacks a runbook, flow: {tier: 2, runbook: ""}, findings: [CT03 WARN runbook]}
  - {name: tier 2 lacks on-call, flow: {tier: 2, on_call: ""}}
  - {name: tier 3 lacks both, flow: {tier: 3, on_call: "", runbook: ""}, applies: no}
  - {name: no tier, flow: {tier: "", runbook: ""}, findings: [CT01 FAIL tier], unchecked: tier is blank}
  - {name: one planted fault, plant: {flow: {runbook: ""}}}

CT04:
  - {name: custom, flow: {method: custom, method_rationale: ""}, findings: [CT04 WARN]}
  - {name: native, flow: {method: native, method_rationale: ""}, applies: no}
  - {name: explained, flow: {method: custom}}
  - {name: one planted fault, plant: {flow: {method_rationale: ""}}}

CT05:
  - {name: words, flow: {freshness_target_minutes: real time}, findings: [CT05 WARN], statuses: {OP02: NOT CHECKED}}
  - {name: a unit, flow: {freshness_target_minutes: 2 HRS}, findings: [CT05 WARN]}
  - {name: zero, flow: {freshness_target_minutes: "0.0"}, findings: [CT05 WARN]}
  - {name: negative, flow: {freshness_target_minutes: -5}, findings: [CT05 WARN]}
  - {name: not a number, flow: {freshness_target_minutes: NaN}, findings: [CT05 WARN]}
  - {name: a fraction, flow: {freshness_target_minutes: 0.5, tier: 3}}
  - {name: with a thousands separator, flow: {freshness_target_minutes: "1,440"}}
  - {name: blank, flow: {freshness_target_minutes: ""}, findings: [CT01 FAIL], unchecked: is blank}
  - {name: one planted fault, plant: {flow: {freshness_target_minutes: soon}}}

CT06:
  - name: two values outside their lists
    flow: {trigger: hourly, tier: 4}
    findings: [CT06 WARN trigger, CT06 WARN tier]
    message: one of event, schedule, manual, file
  - {name: two listed values at once, flow: {trigger: event|schedule}, findings: [CT06 WARN trigger]}
  - {name: neither yes nor no, flow: {exception_queue: maybe}, findings: [CT06 WARN exception_queue]}
  - {name: checkboxes and capitals, flow: {exception_queue: "TRUE", creates_records: "False", method: iPaaS}}
  - {name: in the field map, fields: [{type: text, scale: 2.5}], findings: [CT06 WARN type, CT06 WARN scale]}
  - name: text in numeric columns
    flow: {batch_size: lots, peak_per_minute: 1e999, volume_records_per_day: 1_000, ack_p99_seconds: Infinity}
    findings: [CT06 WARN batch_size, CT06 WARN peak_per_minute, CT06 WARN volume_records_per_day, CT06 WARN ack_p99_seconds]
  - name: numbers with an ambiguous format
    flow: {volume_records_per_day: "12.000", ack_p99_seconds: "1,500"}
    findings: [CT06 WARN volume_records_per_day, CT06 WARN ack_p99_seconds]
  - name: numbers as spreadsheets write them
    flow: {volume_records_per_day: "12,000", peak_per_minute: 1E2, ack_p99_seconds: "0,4", batch_size: "10.0"}
  - {name: a negative number is not text, flow: {batch_size: -1}, statuses: {CP01: NOT CHECKED}}
  - {name: a retry part without attempts, flow: {retry_layers: sdk}, findings: [CT06 WARN retry_layers]}
  - {name: no attempts, flow: {retry_layers: "sdk:0"}, findings: [CT06 WARN retry_layers]}
  - {name: two malformed parts are one cell, flow: {retry_layers: "sdk:1.5;:3"}, findings: [CT06 WARN retry_layers]}
  - {name: spaces and a last semicolon, flow: {retry_layers: "sdk : 1; worker: 3;"}}
  - {name: an unknown case, tests: {smoke: {}}, findings: [CT06 WARN case]}
  - name: a test of a flow that is not in the inventory
    flow: null
    fields: []
    tests: {all: null, replay: {}}
    findings: [CT06 WARN flow_id]
  - {name: "SQL and Jinja stay text", flow: {trigger: "'; drop table x; -- {{ 1 }} \\"}, findings: [CT06 WARN trigger]}
  - {name: one planted fault, plant: {flow: {trigger: hourly}}}
