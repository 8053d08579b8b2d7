# Today is 2027-01-05.
OP01:
  - {name: tier 1, flow: {tier: 1, exception_queue: no}, findings: [OP01 FAIL]}
  - {name: tier 2, flow: {tier: 2, exception_queue: no}, findings: [OP01 WARN]}
  - {name: tier 3, flow: {tier: 3, exception_queue: no}, applies: no}
  - {name: has one, flow: {tier: 1}}
  - {name: one planted fault, plant: {flow: {exception_queue: no}}}

OP02:
  - {name: no alert, flow: {tier: 1, alert_oldest_age_minutes: ""}, findings: [OP02 WARN]}
  - {name: after the target, flow: {alert_oldest_age_minutes: 100, freshness_target_minutes: 60}, findings: [OP02 WARN]}
  - {name: at the target, flow: {alert_oldest_age_minutes: 60}}
  - {name: tier 3, flow: {tier: 3, alert_oldest_age_minutes: ""}, applies: no}
  - {name: one planted fault, plant: {flow: {alert_oldest_age_minutes: 61}}}

OP03:
  - {name: tier 1, flow: {tier: 1, reconciliation_cadence: none}, findings: [OP03 FAIL]}
  - {name: tier 2, flow: {tier: 2, reconciliation_cadence: none}, findings: [OP03 WARN]}
  - {name: tier 3, flow: {tier: 3, reconciliation_cadence: none}, applies: no}
  - {name: monthly, flow: {tier: 1, reconciliation_cadence: monthly}}
  - {name: one planted fault, plant: {flow: {reconciliation_cadence: none}}}

OP04:
  - {name: tier 1, flow: {tier: 1, credential_owner: person}, findings: [OP04 FAIL]}
  - {name: tier 3, flow: {tier: 3, credential_owner: person}, findings: [OP04 WARN]}
  - {name: a service, flow: {tier: 1}}
  - {name: one planted fault, plant: {flow: {credential_owner: person}}}

OP05:
  - {name: Salesforce 30, flow: {destination_system: salesforce, api_version: v30.0}, findings: [OP05 FAIL]}
  - {name: Salesforce 31 ends in 2028, flow: {destination_system: salesforce, api_version: 31}}
  - {name: Salesforce 62, flow: {destination_system: salesforce, api_version: 62.0}}
  - name: Salesforce as the source
    flow: {source_system: salesforce, destination_system: warehouse, api_version: 29.0}
    fields: &from_salesforce [{owner: salesforce}]
    findings: [OP05 FAIL]
  - name: Salesforce as the source of any other system
    flow: {source_system: salesforce, destination_system: netsuite, api_version: 29.0}
    fields: *from_salesforce
    findings: [OP05 FAIL]
  - name: HubSpot as the source
    flow: {source_system: hubspot, destination_system: slack, api_version: 2025-03}
    fields: [{owner: hubspot}]
    findings: [OP05 FAIL]
  - name: another destination's number
    flow: {source_system: salesforce, destination_system: meta_ads, api_version: v23.0}
    fields: *from_salesforce
    unchecked: No end is known
  - {name: HubSpot ended four days ago, flow: {api_version: 2025-07}, findings: [OP05 FAIL]}
  - {name: HubSpot ends next month, flow: {api_version: 2025-08}, findings: [OP05 WARN], message: 2027-02-01}
  - {name: HubSpot ends in 177 days, flow: {api_version: 2026-01}, findings: [OP05 WARN]}
  - {name: HubSpot ends in 208 days, flow: {api_version: 2026-02}}
  - {name: no such month, flow: {api_version: 2026-13}, unchecked: No end is known}
  - {name: HubSpot v3 ends in 239 days, flow: {api_version: v3}}
  - {name: HubSpot v4 ends in 84 days, flow: {api_version: V4}, findings: [OP05 WARN], message: 2027-03-30}
  - {name: an unknown HubSpot number, flow: {api_version: v5}, unchecked: No end is known}
  - {name: v4 of another vendor, flow: {destination_system: zendesk, api_version: v4}, unchecked: No end is known}
  - name: v4 of another destination with HubSpot as the source
    flow: {source_system: hubspot, destination_system: google_sheets, api_version: v4}
    fields: [{owner: hubspot}]
    unchecked: No end is known
  - {name: blank on a custom flow, flow: {method: custom, api_version: ""}, findings: [OP05 WARN]}
  - {name: blank on another, flow: {api_version: ""}, unchecked: api_version is blank}
  - {name: one planted fault, flow: {destination_system: salesforce, api_version: 62}, plant: {flow: {api_version: 30}}}

CP01:
  - {name: a batch of 101, flow: {batch_size: 101}, findings: [CP01 WARN batch_size]}
  - {name: a batch of 100, flow: {batch_size: 100}}
  - {name: too many calls a minute, flow: {batch_size: 10, peak_per_minute: 6001}, findings: [CP01 WARN peak_per_minute]}
  - {name: just enough calls a minute, flow: {batch_size: 10, peak_per_minute: 6000}}
  - {name: too many calls a day, flow: {volume_records_per_day: 250001}, findings: [CP01 WARN volume_records_per_day]}
  - {name: batches bring it within the day, flow: {batch_size: 100, volume_records_per_day: 250001}}
  - {name: too many at any batch size, flow: {batch_size: "", peak_per_minute: 60001}, findings: [CP01 WARN]}
  - {name: a batch of zero, flow: {batch_size: 0}}
  - {name: a bulk job, flow: {destination_system: salesforce, tool: salesforce_bulk, batch_size: 10000}}
  - {name: perhaps a bulk job, flow: {destination_system: salesforce, batch_size: 10000}, unchecked: bulk API}
  - {name: no peak, flow: {peak_per_minute: ""}, unchecked: is blank}
  - {name: an unknown destination, flow: {destination_system: braze, batch_size: 5000}, unchecked: No limits}
  - {name: one planted fault, plant: {flow: {batch_size: 101}}}
