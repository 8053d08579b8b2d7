BL01:
  - name: Hightouch
    flow: {tool: hightouch}
    fields: [{blank_policy: preserve, writer: this_flow}]
    tests: &untested {blank_value: {status: planned}}
    findings: [BL01 WARN, TP01 WARN]
  - name: Fivetran Activations
    flow: {tool: fivetran_activations}
    fields: [{blank_policy: skip_and_flag}]
    tests: *untested
    findings: [BL01 WARN, TP01 WARN]
  - name: RudderStack to Salesforce
    flow: {tool: rudderstack, destination_system: salesforce}
    tests: *untested
    findings: [BL01 WARN, TP01 WARN]
  - {name: RudderStack elsewhere, flow: {tool: rudderstack}, tests: *untested, findings: [TP01 WARN], unchecked: not known}
  - {name: no tool, flow: {tool: ""}, tests: *untested, findings: [TP01 WARN], unchecked: tool is blank}
  - {name: tested, flow: {tool: hightouch}}
  - {name: the policy clears, flow: {tool: hightouch}, fields: [{blank_policy: clear}], tests: *untested, findings: [TP01 WARN], applies: no}
  - {name: one planted fault, flow: {tool: hightouch}, plant: {tests: {blank_value: {status: planned}}}}

BL02:
  - {name: clear, flow: &bulk {tool: salesforce_bulk}, fields: [{blank_policy: clear}], tests: *untested, findings: [BL02 WARN, TP01 WARN]}
  - name: clear on explicit
    flow: {tool: Salesforce Bulk API 2.0}
    fields: [{blank_policy: clear_on_explicit}]
    tests: *untested
    findings: [BL02 WARN, TP01 WARN]
  - {name: tested, flow: *bulk, fields: [{blank_policy: clear}]}
  - {name: the policy preserves, flow: *bulk, tests: *untested, findings: [TP01 WARN], applies: no}
  - {name: one planted fault, flow: {tool: salesforce_bulk}, fields: [{blank_policy: clear}], plant: {tests: {blank_value: {status: planned}}}}

VL01:
  - {name: no zone, fields: [{type: datetime}], findings: [VL01 WARN]}
  - {name: a unit that is no zone, fields: [{type: datetime, unit_or_currency: milliseconds}], findings: [VL01 WARN]}
  - {name: UTC, fields: [{type: datetime, unit_or_currency: UTC}]}
  - {name: a zone name, fields: [{type: datetime, unit_or_currency: America/Phoenix}]}
  - {name: a zone name with a space, fields: [{type: datetime, unit_or_currency: america/new york}]}
  - {name: whole hours, fields: [{type: datetime, unit_or_currency: "UTC+02:00"}]}
  - {name: a misspelt zone name, fields: [{type: datetime, unit_or_currency: Europe/Berln}], findings: [VL01 WARN]}
  - {name: an IANA name with no region, fields: [{type: datetime, unit_or_currency: CET}]}
  - {name: an abbreviation, fields: [{type: datetime, unit_or_currency: PST}], unchecked: cannot use}
  - {name: half an hour, fields: [{type: datetime, unit_or_currency: "+05:30"}]}
  - {name: a zone in words, fields: [{type: datetime, unit_or_currency: Pacific Time}], unchecked: cannot use}
  - {name: a date in a misspelt zone name, fields: [{type: date, unit_or_currency: Europe/Berln}], unchecked: cannot use}
  - {name: a date needs none, fields: [{type: date}], applies: no}
  - {name: an unknown code, fields: [{type: currency, unit_or_currency: UDS}], findings: [VL01 WARN], message: UDS}
  - {name: a code in lower case, fields: [{type: currency, unit_or_currency: eur}]}
  - {name: a column, fields: [{type: currency, unit_or_currency: deal_currency_code}]}
  - {name: three letters on a number, fields: [{type: number, unit_or_currency: kWh}], applies: no}
  - {name: one planted fault, fields: [{type: datetime, unit_or_currency: UTC}], plant: {fields: {unit_or_currency: ""}}}
