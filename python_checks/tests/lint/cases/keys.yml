ID01:
  - {name: a name, flow: {match_key_kind: name}, findings: [ID01 FAIL]}
  - {name: a domain, flow: {match_key_kind: domain}, findings: [ID01 FAIL]}
  - {name: a composite key, flow: {match_key_kind: composite, destination_object: companies}}
  - {name: snake case, flow: {match_key_kind: email, destination_object: billing_account}, findings: [ID01 FAIL]}
  - {name: camel case, flow: {match_key_kind: email, destination_object: OpportunityLineItem}, findings: [ID01 FAIL]}
  - {name: a plural, flow: {match_key_kind: email, destination_object: companies}, findings: [ID01 FAIL]}
  - {name: deals, flow: {match_key_kind: email, destination_object: Deals}, findings: [ID01 FAIL]}
  - {name: with an s, flow: {match_key_kind: email, destination_object: organisation}, findings: [ID01 FAIL]}
  - {name: with a z, flow: {match_key_kind: email, destination_object: crm organizations}, findings: [ID01 FAIL]}
  - {name: a custom object, flow: {match_key_kind: email, destination_object: Workspace__c}, findings: [ID01 FAIL]}
  - {name: a contact, flow: {match_key_kind: email, destination_object: contact}, findings: [ID01 WARN]}
  - {name: a longer word, flow: {match_key_kind: email, destination_object: accountant}, findings: [ID01 WARN]}
  - {name: inside a word, flow: {match_key_kind: email, destination_object: IdealDealer}, findings: [ID01 WARN]}
  - {name: one planted fault, plant: {flow: {match_key_kind: name}}}

ID02:
  - {name: not unique, flow: {creates_records: yes, destination_unique: no}, findings: [ID02 FAIL]}
  - {name: not stated, flow: {creates_records: yes, destination_unique: ""}, findings: [ID02 FAIL]}
  - {name: unique, flow: {creates_records: yes, destination_unique: yes}}
  - {name: only updates, flow: {creates_records: no, destination_unique: no}, findings: [ID04 WARN], applies: no}
  - {name: one planted fault, flow: {creates_records: yes}, plant: {flow: {destination_unique: no}}}

ID03:
  - {name: creates, flow: {match_key_kind: destination_id, creates_records: yes}, findings: [ID03 WARN], message: creator}
  - {name: only updates, flow: {match_key_kind: destination_id, creates_records: no}, applies: no}
  - {name: one planted fault, flow: {creates_records: yes}, plant: {flow: {match_key_kind: destination_id}}}

ID04:
  - {name: not stated, flow: {creates_records: no, destination_unique: ""}, findings: [ID04 WARN], message: two matches}
  - {name: unique, flow: {creates_records: no, destination_unique: yes}}
  - {name: one planted fault, plant: {flow: {destination_unique: no}}}

ID05:
  - name: eleven keys
    flow: {match_key_kind: source_id}
    others: &ten_more
      - {flow: {match_key: k1}, fields: [], tests: {all: null}}
      - {flow: {match_key: k2}, fields: [], tests: {all: null}}
      - {flow: {match_key: k3}, fields: [], tests: {all: null}}
      - {flow: {match_key: k4}, fields: [], tests: {all: null}}
      - {flow: {match_key: k5}, fields: [], tests: {all: null}}
      - {flow: {match_key: k6}, fields: [], tests: {all: null}}
      - {flow: {match_key: k7}, fields: [], tests: {all: null}}
      - {flow: {match_key: k8}, fields: [], tests: {all: null}}
      - {flow: {match_key: k9}, fields: [], tests: {all: null}}
      - {flow: {match_key: k10}, fields: [], tests: {all: null}}
    findings: [ID05 FAIL]
    message: 11 unique keys
  - {name: eleven flows share ten keys, flow: {match_key: K1}, others: *ten_more}
  - {name: the eleventh is the record's ID, flow: {match_key_kind: destination_id}, others: *ten_more, applies: no}
  - {name: the eleventh is in another system, flow: {destination_system: salesforce}, others: *ten_more, applies: no}
  - {name: one planted fault, flow: {match_key: k1}, others: *ten_more, plant: {flow: {match_key: k11}}}

ID06:
  - name: not passed
    flow: {destination_system: Segment Unify, match_key_kind: source_id}
    tests: {key_format: {status: planned}}
    findings: [ID06 WARN, TP01 WARN]
  - {name: passed, flow: {destination_system: segment_unify}}
  - {name: another destination, tests: {key_format: null}, findings: [TP01 WARN], applies: no}
  - name: the key is not opaque
    flow: {destination_system: segment_unify, match_key_kind: email}
    tests: {key_format: null}
    findings: [ID01 WARN]
    applies: no
  - {name: one planted fault, flow: {destination_system: segment_unify}, plant: {tests: {key_format: {status: planned}}}}
