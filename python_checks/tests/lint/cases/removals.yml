RM01:
  - {name: none, flow: {membership_contract: current, removal_policy: none}, findings: [RM01 FAIL], message: add-only}
  - {name: not applicable, flow: {membership_contract: current, removal_policy: not_applicable}, findings: [RM01 FAIL]}
  - {name: members leave, flow: {membership_contract: current, removal_policy: exit_audience}}
  - {name: add only, flow: {membership_contract: add_only, removal_policy: none}, applies: no}
  - {name: one planted fault, flow: {membership_contract: current, removal_policy: archive}, plant: {flow: {removal_policy: none}}}

RM02:
  - {name: delete, flow: {removal_policy: delete}, findings: [RM02 WARN], message: removal guard and an approval}
  - {name: archive, flow: {removal_policy: archive}}
  - {name: mistyped, flow: {removal_policy: delet}, findings: [CT06 WARN], unchecked: removal_policy is invalid}
  - {name: removes nothing, flow: {removal_policy: none}, applies: no}
  - {name: one planted fault, flow: {removal_policy: archive}, plant: {flow: {removal_policy: delete}}}

RM03:
  - name: Hightouch
    flow: {tool: hightouch, removal_policy: exit_audience}
    tests: {empty_source: {status: blocked}}
    findings: [RM03 WARN, TP01 WARN]
    message: consecutive runs
  - name: Fivetran Activations
    flow: {tool: Fivetran Activations, removal_policy: archive}
    tests: {empty_source: {status: fail}}
    findings: [RM03 WARN, TP03 FAIL]
    message: Mirror
  - {name: tested, flow: {tool: hightouch, removal_policy: exit_audience}}
  - {name: removes nothing, flow: {tool: hightouch}, tests: {empty_source: null}, applies: no}
  - {name: no known removal defect, flow: {removal_policy: archive}, tests: {empty_source: null}, findings: [TP01 WARN], applies: no}
  - name: no tool
    flow: {tool: "", removal_policy: archive}
    tests: {empty_source: null}
    findings: [TP01 WARN]
    unchecked: tool is blank
  - {name: one planted fault, flow: {tool: hightouch, removal_policy: archive}, plant: {tests: {empty_source: {status: planned}}}}
