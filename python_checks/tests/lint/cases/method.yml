MS01:
  - {name: on an event, flow: {method: mcp, trigger: event}, findings: [MS01 FAIL]}
  - {name: on a schedule, flow: {method: mcp, trigger: schedule}, findings: [MS01 FAIL]}
  - {name: by hand, flow: {method: mcp, trigger: manual}}
  - {name: another method, flow: {method: custom, trigger: event}, applies: no}
  - {name: one planted fault, flow: {method: mcp, trigger: manual}, plant: {flow: {trigger: event}}}

MS02:
  - {name: under 15, flow: {method: reverse_etl, freshness_target_minutes: 14.9}, findings: [MS02 WARN]}
  - {name: at 15, flow: {method: reverse_etl, freshness_target_minutes: 15}}
  - {name: another method, flow: {method: custom, freshness_target_minutes: 5}, applies: no}
  - {name: one planted fault, flow: {method: reverse_etl}, plant: {flow: {freshness_target_minutes: 10}}}

MP01:
  - {name: fails, flow: {method: native}, attestations: &fails [{result: fail}], findings: [MP01 FAIL]}
  - {name: passes, flow: {method: native}, attestations: &passes [{result: pass}]}
  - {name: one planted fault, flow: {method: native, trigger: manual}, attestations: *passes, plant: {attestations: {result: fail}}}

MP02:
  - {name: fails, attestations: *fails, findings: [MP02 FAIL]}
  - {name: passes, attestations: *passes}
  - {name: not attested, unchecked: Nobody has attested}
  - {name: attested for another method, attestations: [{rule_id: MP01, result: pass}], unchecked: Nobody has attested}
  - {name: a mistyped result, attestations: [{result: passed}], unchecked: neither pass nor fail}
  - name: passed since it failed
    attestations: [{result: fail, attested_on: 2026-01-05}, {result: pass, attested_on: 3 Mar 2026}]
  - name: failed since it passed
    attestations: [{result: pass, attested_on: 2026-01-05}, {result: fail, attested_on: 2026-03-03}]
    findings: [MP02 FAIL]
  - name: an undated failure applies
    attestations: [{result: pass, attested_on: 2026-01-05}, {result: fail}]
    findings: [MP02 FAIL]
  - name: a future pass does not supersede a failure
    attestations: [{result: fail, attested_on: 2026-01-05}, {result: pass, attested_on: 2062-01-05}]
    findings: [MP02 FAIL]
  - {name: only a pass from the future, attestations: [{result: pass, attested_on: 2027-01-07}], unchecked: in the future}
  - {name: passed where it is already tomorrow, attestations: [{result: pass, attested_on: 2027-01-06}]}
  - name: a failure under a mistyped rule
    attestations: [{result: pass}, {rule_id: MP2, result: fail}]
    findings: [CT06 WARN rule_id]
    unchecked: names none of
  - {name: a simpler method failed, attestations: [{result: pass}, {rule_id: MP01, result: fail}]}
  - {name: a mistyped flow, attestations: [{flow_id: attested_unknown, result: fail}], unchecked: Nobody has attested}
  - {name: one planted fault, flow: {method: ipaas, trigger: manual}, attestations: *passes, plant: {attestations: {result: fail}}}

MP03:
  - {name: fails, flow: {method: event_pipeline}, attestations: *fails, findings: [MP03 FAIL]}
  - {name: passes, flow: {method: event_pipeline}, attestations: *passes}
  - {name: one planted fault, flow: {method: event_pipeline, trigger: manual}, attestations: *passes, plant: {attestations: {result: fail}}}

MP04:
  - {name: fails, flow: {method: reverse_etl}, attestations: *fails, findings: [MP04 FAIL]}
  - {name: passes, flow: {method: reverse_etl}, attestations: *passes}
  - {name: one planted fault, flow: {method: reverse_etl, trigger: manual}, attestations: *passes, plant: {attestations: {result: fail}}}

MP05:
  - {name: fails, flow: {method: custom}, attestations: *fails, findings: [MP05 FAIL]}
  - {name: passes, flow: {method: custom}, attestations: *passes}
  - {name: one planted fault, flow: {method: custom, trigger: manual}, attestations: *passes, plant: {attestations: {result: fail}}}

MP06:
  - {name: fails, flow: {method: file}, attestations: *fails, findings: [MP06 FAIL]}
  - {name: passes, flow: {method: file}, attestations: *passes}
  - {name: one planted fault, flow: {method: file, trigger: manual}, attestations: *passes, plant: {attestations: {result: fail}}}

MP07:
  - {name: fails, flow: {method: mcp, trigger: manual}, attestations: *fails, findings: [MP07 FAIL]}
  - {name: passes, flow: {method: mcp, trigger: manual}, attestations: *passes}
  - {name: one planted fault, flow: {method: mcp, trigger: manual}, attestations: *passes, plant: {attestations: {result: fail}}}
