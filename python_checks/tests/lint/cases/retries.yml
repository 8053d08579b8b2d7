RT01:
  - {name: fifteen attempts, flow: {retry_layers: "sdk:3;worker:5"}, findings: [RT01 FAIL]}
  - {name: eleven in one layer, flow: {retry_layers: "sdk:11"}, findings: [RT01 FAIL]}
  - {name: too many for an integer, flow: {retry_layers: "sdk:99999999999999999999"}, findings: [RT01 FAIL]}
  - {name: ten in two layers, flow: {retry_layers: "sdk:2;worker:5"}, findings: [RT01 WARN]}
  - {name: one layer named twice, flow: {retry_layers: "sdk:2;sdk:2"}, findings: [RT01 WARN]}
  - {name: blank, flow: {retry_layers: ""}, findings: [RT01 WARN]}
  - {name: ten in one layer, flow: {retry_layers: "sdk:1;worker:10"}}
  - {name: one layer, flow: {retry_layers: "zapier_autoreplay:6"}}
  - {name: none, flow: {retry_layers: None}}
  - {name: a malformed part is left out, flow: {retry_layers: "sdk:x;a:3;b:4"}, findings: [RT01 FAIL, CT06 WARN]}
  - {name: a malformed part may hide more, flow: {retry_layers: "sdk:x;a:3"}, findings: [CT06 WARN], unchecked: retry_layers}
  - {name: one planted fault, plant: {flow: {retry_layers: "worker:11"}}}

RT02:
  - {name: retries, flow: {side_effect: message, retry_layers: "n8n:2"}, findings: [RT02 FAIL]}
  - {name: may retry, flow: {side_effect: order, retry_layers: ""}, findings: [RT02 FAIL, RT01 WARN]}
  - {name: a webhook, flow: {side_effect: task, retry_layers: none, inbound_webhook: yes}, findings: [RT02 FAIL]}
  - {name: none is no key, flow: {side_effect: task, idempotency_key: none}, findings: [RT02 FAIL]}
  - {name: one attempt, flow: {side_effect: message, retry_layers: "n8n:1"}}
  - {name: has a key, flow: {side_effect: message, idempotency_key: invoice ID}}
  - {name: no side effect, flow: {side_effect: none, inbound_webhook: yes}, applies: no}
  - {name: one planted fault, flow: {side_effect: order, idempotency_key: order ID}, plant: {flow: {idempotency_key: ""}}}

RT03:
  - {name: shorter, flow: {ledger_retention_days: 9, max_replay_window_days: 30}, findings: [RT03 FAIL]}
  - {name: equal, flow: {ledger_retention_days: 30, max_replay_window_days: 30}}
  - {name: blank, flow: {ledger_retention_days: ""}, unchecked: is blank}
  - {name: a blank is skipped, flow: {max_replay_window_days: ""}, unchecked: is blank, examined: 0, skipped: 1}
  - {name: one planted fault, plant: {flow: {ledger_retention_days: 6}}}

RT04:
  - name: a workflow
    flow: {source_system: hubspot, tool: hubspot_workflow, inbound_webhook: yes, retry_after_unit: seconds}
    fields: &from_hubspot [{owner: hubspot}]
    findings: [RT04 FAIL]
  - name: another HubSpot webhook
    flow: {source_system: HubSpot, tool: "", inbound_webhook: yes, retry_after_unit: ""}
    fields: *from_hubspot
    findings: [RT04 WARN]
  - name: in milliseconds
    flow: {source_system: hubspot, tool: hubspot_workflow, inbound_webhook: yes, retry_after_unit: milliseconds}
    fields: *from_hubspot
  - {name: no webhook, flow: {source_system: hubspot, tool: hubspot_workflow}, fields: *from_hubspot, applies: no}
  - {name: a webhook from elsewhere, flow: {inbound_webhook: yes}, applies: no}
  - {name: one planted fault, flow: {tool: hubspot_workflow, inbound_webhook: yes, retry_after_unit: milliseconds}, plant: {flow: {retry_after_unit: seconds}}}

WH01:
  - {name: at the timeout, flow: {inbound_webhook: yes, ack_p99_seconds: 5, sender_timeout_seconds: 5}, findings: [WH01 FAIL]}
  - {name: over half, flow: {inbound_webhook: yes, ack_p99_seconds: 2.6, sender_timeout_seconds: 5}, findings: [WH01 WARN]}
  - {name: at half, flow: {inbound_webhook: yes, ack_p99_seconds: 2.5, sender_timeout_seconds: 5}}
  - {name: no answer time, flow: {inbound_webhook: yes, ack_p99_seconds: ""}, findings: [WH01 WARN]}
  - {name: no timeout, flow: {inbound_webhook: yes, sender_timeout_seconds: ""}, findings: [WH01 WARN]}
  - {name: no webhook, flow: {ack_p99_seconds: 60}, applies: no}
  - {name: a blank precondition, flow: {inbound_webhook: ""}, findings: [CT01 FAIL], unchecked: inbound_webhook is blank, examined: 0, skipped: 1}
  - {name: an invalid cell without a webhook, flow: {ack_p99_seconds: fast}, findings: [CT06 WARN], applies: no}
  - {name: one planted fault, flow: {inbound_webhook: yes}, plant: {flow: {ack_p99_seconds: 10}}}
