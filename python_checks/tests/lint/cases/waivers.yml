# It is 23:59 UTC on 2027-01-05. FLOW is replaced by the case's flow_id.
WV01:
  - name: a waived failure keeps its severity and counts as a warning
    flow: &faulty {match_key_kind: name}
    waivers: [{rule_id: ID01}]
    findings: [ID01 FAIL waived]
    statuses: {ID01: WARN}
  - {name: on its last day, flow: *faulty, waivers: [{rule_id: id01, expires_on: 2027-01-05}], findings: [ID01 FAIL waived]}
  - {name: a date in words, flow: *faulty, waivers: [{rule_id: ID01, expires_on: 31 Mar 2027}], findings: [ID01 FAIL waived]}
  - {name: written twice, flow: *faulty, waivers: [{rule_id: ID01}, {rule_id: ID01}], findings: [ID01 FAIL waived]}
  - name: by subject alone
    flow: *faulty
    waivers: [{rule_id: ID01, flow_id: "", subject: FLOW}, {rule_id: R4}]
    findings: [ID01 FAIL waived]
  - name: one field of two
    fields: &personal [{pii: yes, destination_field: phone}, {pii: yes, destination_field: mobile}]
    waivers: [{rule_id: FO07, field: Phone}]
    findings: [FO07 WARN waived, FO07 WARN mobile]
  - name: one subject of two
    fields: *personal
    waivers: [{rule_id: FO07, subject: HubSpot.FLOW.mobile}]
    findings: [FO07 WARN waived, FO07 WARN phone]
  - name: expired
    flow: *faulty
    waivers: [{rule_id: ID01, expires_on: 2027-01-04}]
    findings: &no_effect [ID01 FAIL, WV01 WARN]
    message: has expired
    statuses: {ID01: FAIL}
  - name: renewed beside the expired one
    flow: *faulty
    waivers: [{rule_id: ID01, expires_on: 2027-01-04}, {rule_id: ID01}]
    findings: [ID01 FAIL waived, WV01 WARN]
  - {name: no rule, flow: *faulty, waivers: [{rule_id: ""}], findings: *no_effect, message: names no rule}
  - {name: no reason, flow: *faulty, waivers: [{rule_id: ID01, reason: ""}], findings: *no_effect, message: no reason}
  - {name: no approver, flow: *faulty, waivers: [{rule_id: ID01, approver: "NULL"}], findings: *no_effect, message: no approver}
  - {name: no expiry, flow: *faulty, waivers: [{rule_id: ID01, expires_on: ""}], findings: *no_effect, message: no expiry}
  - {name: never expires, flow: *faulty, waivers: [{rule_id: ID01, expires_on: never}], findings: *no_effect, message: no date}
  - {name: a date with an ambiguous format, flow: *faulty, waivers: [{rule_id: ID01, expires_on: 3/4/2028}], findings: *no_effect, message: two ways}
  - {name: a truncated rule ID, flow: *faulty, waivers: [{rule_id: ID1}], findings: *no_effect, message: does not exist}
  - {name: a rule number out of range, flow: *faulty, waivers: [{rule_id: ID10}], findings: *no_effect, message: does not exist}
  - {name: another subject, flow: *faulty, waivers: [{rule_id: ID01, subject: "0042"}], findings: *no_effect, message: matches no}
  - {name: the finding has ended, waivers: [{rule_id: ID01}], findings: [WV01 WARN], message: matches no}
  - {name: its rule is another command's, waivers: [{rule_id: R4}, {rule_id: IX01}]}
  - {name: its rule was not checked, flow: {removal_policy: delet}, waivers: [{rule_id: RM02}], findings: [CT06 WARN], unchecked: may match no finding, skipped: 1}
  - name: a mistyped flow waives nothing
    flow: {removal_policy: delete}
    waivers: [{rule_id: RM02, flow_id: FLOW_mistyped}, {rule_id: R4}]
    findings: [RM02 WARN]
  - name: subjects that may be personal keys
    waivers:
      - {rule_id: R2, subject: "+14155550101", expires_on: 2027-01-04}
      - {rule_id: R2, subject: "+14155550102"}
      - {rule_id: R2, subject: "+14155550103", expires_on: 2027-01-04}
      - {rule_id: "", subject: "+14155550104"}
    findings: [WV01 WARN, WV01 WARN, WV01 WARN]
  - {name: its rule no longer applies, waivers: [{rule_id: WH01}], findings: [WV01 WARN], message: matches no}
  - {name: one planted fault, flow: *faulty, waivers: [{rule_id: ID01}], findings: [ID01 FAIL waived], plant: {waivers: {expires_on: 2027-01-04}}}
