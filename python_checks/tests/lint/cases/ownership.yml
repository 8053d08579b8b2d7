FO01:
  - {name: two writers, fields: [{writer: this_flow}], others: [{fields: [{destination_field: PLAN}]}], findings: [FO01 FAIL]}
  - name: both compare versions
    fields: [{conflict_rule: version}]
    others: [{fields: [{conflict_rule: effective_time}]}]
    findings: [FO01 WARN]
    message: same version field
  - {name: one compares versions, fields: [{conflict_rule: version}], others: [{}], findings: [FO01 FAIL]}
  - name: a read-only flow needs no version rule
    fields: [{conflict_rule: version}]
    others: [{fields: [{conflict_rule: version}]}, {fields: [{writer: read_only}]}]
    findings: [FO01 WARN]
  - {name: the other only reads, others: [{fields: [{writer: read_only}]}]}
  - {name: this one only reads, fields: [{writer: read_only}], others: [{}, {}], applies: no}
  - {name: another system, others: [{fields: [{destination_system: salesforce}]}]}
  - {name: one flow lists it twice, fields: [{}, {}]}
  - {name: the other's writer is mistyped, others: [{fields: [{writer: this}]}], unchecked: Another row}
  - {name: one planted fault, plant: {others: [{}]}}

FO02:
  - {name: no rule, fields: [{other_writers: sales reps;import, conflict_rule: none}], findings: [FO02 FAIL]}
  - {name: a blank rule, fields: [{other_writers: import, conflict_rule: ""}], findings: [FO02 FAIL, CT01 FAIL]}
  - {name: version, fields: [{other_writers: import, conflict_rule: version}], findings: [FO02 WARN], message: same version}
  - {name: effective time, fields: [{other_writers: import, conflict_rule: effective_time}], findings: [FO02 WARN]}
  - {name: the owner wins, fields: [{other_writers: import, conflict_rule: owner_wins}]}
  - {name: none is blank, fields: [{other_writers: None}], applies: no}
  - {name: only read, fields: [{other_writers: import, writer: read_only}], applies: no}
  - {name: a mistyped rule, fields: [{other_writers: import, conflict_rule: verison}], findings: [CT06 WARN], unchecked: conflict_rule}
  - {name: one planted fault, fields: [{other_writers: import, conflict_rule: owner_wins}], plant: {fields: {conflict_rule: none}}}

FO03:
  - {name: no rule, fields: [{direction: two_way, conflict_rule: none}], findings: [FO03 FAIL]}
  - {name: reviewed, fields: [{direction: two_way, conflict_rule: manual_review, decision_driving: yes}]}
  - name: the owner wins a decision
    fields: [{direction: two_way, conflict_rule: owner_wins, decision_driving: yes}]
    findings: [FO03 WARN]
  - {name: the owner wins a note, fields: [{direction: two_way, conflict_rule: owner_wins}]}
  - {name: one way, fields: [{conflict_rule: owner_wins, decision_driving: yes}], applies: no}
  - {name: one planted fault, fields: [{direction: two_way, conflict_rule: version}], plant: {fields: {conflict_rule: none}}}

FO04:
  - {name: clears a decision, fields: [{blank_policy: clear, decision_driving: yes, writer: this_flow}], findings: [FO04 FAIL]}
  - {name: clears a note, fields: [{blank_policy: clear}], applies: no}
  - {name: clears on explicit, fields: [{blank_policy: clear_on_explicit, decision_driving: yes}]}
  - {name: only read, fields: [{blank_policy: clear, decision_driving: yes, writer: read_only}], applies: no}
  - {name: the flow has no fields, fields: [], findings: [FO08 WARN], unchecked: no rows for the flow}
  - {name: one planted fault, fields: [{decision_driving: yes}], plant: {fields: {blank_policy: clear}}}

FO05:
  - {name: an enum, fields: [{type: enum}], findings: [FO05 FAIL]}
  - {name: an empty list, fields: [{type: multi_enum, allowed_values: "|"}], findings: [FO05 FAIL]}
  - {name: only read, fields: [{type: enum, writer: read_only}], findings: [FO05 FAIL]}
  - {name: one value called none, fields: [{type: enum, allowed_values: none}]}
  - {name: no enum field, fields: [{type: string}], applies: no}
  - {name: only enum fields are counted, fields: [{}, {destination_field: b, type: enum, allowed_values: x}], examined: 1, skipped: 0}
  - {name: a mistyped type is skipped, fields: [{type: enun}, {destination_field: b, type: enum, allowed_values: x}], findings: [CT06 WARN], unchecked: type is invalid, examined: 1, skipped: 1}
  - {name: one planted fault, fields: [{type: enum, allowed_values: a|b}], plant: {fields: {allowed_values: ""}}}

FO06:
  - {name: drives a decision, fields: [{type: currency, decision_driving: yes}], findings: [FO06 FAIL]}
  - {name: drives none, fields: [{type: currency}], findings: [FO06 WARN]}
  - {name: has a code, fields: [{type: currency, decision_driving: yes, unit_or_currency: EUR}]}
  - {name: a plain number, fields: [{type: number, decision_driving: yes}], applies: no}
  - {name: one planted fault, fields: [{type: currency, unit_or_currency: EUR}], plant: {fields: {unit_or_currency: ""}}}

FO07:
  - {name: personal, fields: [{pii: yes}], findings: [FO07 WARN], message: consent basis}
  - {name: not personal, fields: [{pii: no}]}
  - {name: one planted fault, plant: {fields: {pii: yes}}}

FO08:
  - {name: not in the inventory, flow: null, fields: [{}, {destination_field: b}], tests: {all: null}, findings: [FO08 FAIL]}
  - {name: native, flow: {method: native}, fields: [], findings: [FO08 WARN]}
  - {name: ipaas, flow: {method: ipaas}, fields: [], findings: [FO08 WARN]}
  - {name: reverse ETL, flow: {method: reverse_etl}, fields: [], findings: [FO08 WARN]}
  - {name: custom, flow: {method: custom}, fields: [], findings: [FO08 WARN]}
  - {name: an event pipeline, flow: {method: event_pipeline}, fields: [], applies: no}
  - {name: a field that is only read, fields: [{writer: read_only}]}
  - {name: one planted fault, plant: {fields: []}}

FO09:
  - {name: another owner, fields: [{owner: netsuite, direction: one_way, writer: this_flow}], findings: [FO09 WARN]}
  - {name: wildcards are text, fields: [{owner: "s_r%"}], findings: [FO09 WARN]}
  - {name: the owner contains the source, fields: [{owner: Stripe Billing}]}
  - {name: the source contains the owner, flow: {source_system: stripe_eu}}
  - {name: two way, fields: [{owner: hubspot, direction: two_way, conflict_rule: owner_wins}], applies: no}
  - {name: only read, fields: [{owner: hubspot, writer: read_only}], applies: no}
  - {name: one planted fault, plant: {fields: {owner: netsuite}}}
