# The precedence for a date order or a decimal mark: the option, then the column, then the file.

mark_from_another_field:
  fields: {mrr: {type: currency}, seats: {type: integer}}
  options: {key: key}
  tables:
    expected: [{key: a, mrr: "2.340,75", seats: "12.000"}, {key: b, mrr: "5", seats: "12.000"}]
    destination: [{key: a, mrr: "2340.75", seats: "12000"}, {key: b, mrr: "5", seats: "12"}]
  expected_findings: [FAIL VALUE_MISMATCH b seats]
  unchecked: [R6, R7, R10]

mark_from_an_unmapped_column:
  fields: {rate: {type: number}}
  options: {key: key}
  tables:
    expected: [{key: a, rate: "1.500", margin: "0,25", sizes: "1.5 or 2"}]
    destination: [{key: a, rate: "1500"}]
  unchecked: [R6, R7, R10]

no_evidence_for_the_mark:
  fields: {rate: {type: number}, seats: {type: integer}}
  options: {key: key}
  tables:
    expected: [{key: a, rate: "1.500", seats: "12.000"}, {key: b, rate: "2", seats: "7"}]
    destination: [{key: a, rate: "1.5000", seats: "12"}, {key: b, rate: "2", seats: "7"}]
  expected_findings: [FAIL AMBIGUOUS_FORMAT seats seats]
  unchecked: [R6, R7, R10]
  skipped: {R4: 1, R5: 0}
  counts: {expected_equal: 1}

mark_options:
  fields: {seats: {type: integer}, mrr: {type: number}}
  options: {key: key, expected_decimal_mark: ",", decimal_mark: "."}
  tables:
    expected:
      - {key: equal, seats: "12.000", mrr: "1,500"}
      - {key: contradicting, seats: "1", mrr: "10.5"}
      - {key: same_text, seats: "1", mrr: "1.500"}
    destination:
      - {key: equal, seats: "12,000", mrr: "1.5"}
      - {key: contradicting, seats: "1", mrr: "10.50"}
      - {key: same_text, seats: "1", mrr: "1.500"}
  expected_findings: [FAIL UNPARSEABLE contradicting mrr wrong_format, FAIL VALUE_MISMATCH same_text mrr]
  unchecked: [R6, R7, R10]

date_contradicts_order_option:
  fields: {renews: {type: date}}
  options: {key: key, date_order: mdy}
  tables:
    expected: [{key: a, renews: 5/6/2026}, {key: b, renews: 21/5/2026}]
    destination: [{key: a, renews: 2026-05-06}, {key: b, renews: 2026-05-21}]
  expected_findings: [FAIL UNPARSEABLE b renews wrong_format]
  unchecked: [R6, R7, R10]

order_from_another_field:
  fields: {starts: {type: date}, ends: {type: date}}
  options: {key: key}
  tables:
    expected: [{key: a, starts: 2026-06-05, ends: 2026-06-21}]
    destination: [{key: a, starts: 5/6/2026, ends: 21/6/2026}]
  unchecked: [R6, R7, R10]

# The destination field's name takes precedence over its source_field.
source_fields:
  fields: {Seats__c: {type: integer, source_field: licensed}, plan: {source_field: tier}}
  options: {key: key}
  tables:
    expected: [{key: a, licensed: "4", plan: pro, tier: x}, {key: b, licensed: "4", plan: pro, tier: x}]
    destination: [{key: a, seats_c: "4", plan: pro}, {key: b, seats_c: "5", plan: pro}]
  expected_findings: [FAIL VALUE_MISMATCH b Seats__c]
  unchecked: [R6, R7, R10]

salesforce_email_fields:
  flow: {destination_system: salesforce}
  fields: {Email: {destination_system: salesforce}, Login__c: {destination_system: salesforce}}
  options: {key: key}
  tables:
    expected: [{key: a, Email: Ana@Example.com, Login__c: Ana@Example.com}]
    destination: [{key: a, Email: ana@example.com, Login__c: ana@example.com}]
  expected_findings: [FAIL VALUE_MISMATCH a Login__c letter_case]
  unchecked: [R6, R7, R10]
