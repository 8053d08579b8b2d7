TP01:
  - {name: planned on tier 1, flow: {tier: 1}, tests: {replay: {status: planned}}, findings: [TP01 FAIL], message: ": replay."}
  - {name: blocked on tier 2, tests: {replay: {status: blocked}}, findings: [TP01 WARN]}
  - {name: a failed test has run, tests: {replay: {status: fail}}, findings: [TP03 FAIL]}
  - {name: planned again after a pass, tests: {again: {case: replay, status: planned}}}
  - name: the cases of any sync
    tests: &nothing {all: null}
    findings: [TP01 WARN]
    message: ": blank_value, happy_path, key_format, no_match, non_owned_preserved, readback, replay."
  # A file import on a key that is not opaque needs no case, so each of these shows one condition.
  - {name: a file, flow: {method: file, match_key_kind: email}, tests: *nothing, findings: [ID01 WARN], applies: no}
  - {name: MCP, flow: {method: mcp, trigger: manual}, tests: *nothing, findings: [TP01 WARN], message: ": key_format."}
  - {name: a composite key, flow: {method: file, match_key_kind: composite}, tests: *nothing, findings: [TP01 WARN], message: ": key_format."}
  - {name: a record ID, flow: {method: file, match_key_kind: destination_id}, tests: *nothing, findings: [TP01 WARN], message: ": key_format."}
  - name: creates
    flow: {method: file, creates_records: yes}
    tests: &key {all: null, key_format: {}}
    findings: [TP01 WARN]
    message: ": concurrent_create, timeout_after_write."
  - {name: not unique, flow: {method: file, destination_unique: ""}, tests: *key, findings: [TP01 WARN, ID04 WARN], message: ": ambiguous_match."}
  - {name: events, flow: {method: file, trigger: event}, tests: *key, findings: [TP01 WARN], message: ": out_of_order."}
  - {name: a webhook, flow: {method: file, inbound_webhook: yes}, tests: *key, findings: [TP01 WARN], message: ": bad_signature, slow_ack."}
  - {name: removes, flow: {method: file, removal_policy: archive}, tests: *key, findings: [TP01 WARN], message: ": empty_source, removal."}
  - {name: batches, flow: {method: file, batch_size: 2}, tests: *key, findings: [TP01 WARN], message: ": partial_batch."}
  - {name: tier 1, flow: {method: file, tier: 1}, tests: *key, findings: [TP01 FAIL], message: ": auth_expired, merge, rate_limit, rollback."}
  - name: typed fields
    flow: &file {method: file}
    fields:
      - {destination_field: a, type: enum, allowed_values: x}
      - {destination_field: b, type: date}
      - {destination_field: c, type: currency, unit_or_currency: USD}
    tests: *key
    findings: [TP01 WARN]
    message: ": currency, date_boundary, unknown_enum."
  - {name: a date that is only read, flow: *file, fields: [{type: date, writer: read_only}], tests: *key}
  - {name: two way, flow: *file, fields: [{direction: two_way, conflict_rule: version}], tests: *key, findings: [TP01 WARN], message: ": conflict_loop."}
  - {name: other writers, flow: *file, fields: [{other_writers: sales, conflict_rule: owner_wins}], tests: *key, findings: [TP01 WARN], message: ": conflict_loop."}
  - {name: one planted fault, plant: {tests: {replay: {status: planned}}}}

TP02:
  - {name: no approver, tests: {replay: {environment: production_approved}}, findings: [TP02 FAIL]}
  - {name: approved, tests: {replay: {environment: production_approved, approver: Head of sales}}}
  - {name: staging, tests: {replay: {environment: staging}}, applies: no}
  - {name: one planted fault, tests: {replay: {environment: production_approved, approver: Finance}}, plant: {tests: {replay: {approver: ""}}}}

TP03:
  - {name: failed, tests: {merge: {status: fail}}, findings: [TP03 FAIL]}
  - {name: blocked, tests: {merge: {status: blocked}}}
  - {name: the flow has no tests, tests: *nothing, findings: [TP01 WARN], unchecked: no rows for the flow}
  - {name: only a planned test, tests: {all: null, replay: {status: planned}}, findings: [TP01 WARN], applies: no}
  - {name: one planted fault, plant: {tests: {replay: {status: fail}}}}

TP04:
  - {name: a pass without evidence, tests: {merge: {status: pass, evidence: ""}}, findings: [TP04 WARN evidence]}
  - {name: a plan without evidence, tests: {merge: {status: planned, evidence: ""}}}
  - {name: an ID used twice, tests: {merge: {test_id: T-1}, replay: {test_id: T-1}}, findings: [TP04 WARN test_id]}
  - {name: similar IDs, tests: {merge: {test_id: T-2}, replay: {test_id: T-02}}}
  - {name: one planted fault, plant: {tests: {replay: {evidence: ""}}}}
