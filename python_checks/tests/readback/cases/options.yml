# One read-back for each behavior that depends on an option or on the flow.

# With no contract: strings, a baseline that joins on the key, and a key under another name.
no_contract:
  options: {key: Account ID, dest_key: ref}
  tables:
    expected:
      - {Account ID: a1, mrr: "10.5", plan: pro, archived: "true"}
      - {Account ID: a2, mrr: "5", plan: "", archived: "false"}
      - {Account ID: a3, mrr: "5", plan: pro}
    destination:
      - {ref: a1, property_mrr: "10.50", properties_plan: pro, archived: "true", owner: x}
      - {ref: a2, property_mrr: "5", properties_plan: pro, archived: "false", owner: y}
      - {ref: a3, property_mrr: "5", properties_plan: pro, owner: x}
      - {ref: a4, owner: x}
    baseline:
      - {ref: a1, owner: x, dropped: x}
      - {ref: a2, owner: x}
      - {ref: a3, owner: y}
      - {ref: a3, owner: z}
  expected_findings:
    - FAIL VALUE_MISMATCH a1 mrr spelling
    - WARN NOT_CLEARED a2 plan
    - FAIL NON_OWNED_CHANGED a2 owner
    - WARN UNEXPECTED a4
  unchecked: [R6, R7.dropped, R10]
  counts: {baseline_compared: 2}

# An export with labels for headers, in German, from a flow that only adds and clears on removal.
german_export:
  flow: {membership_contract: add_only, removal_policy: clear_fields}
  fields:
    amount: {type: number, export_header: Betrag (netto)}
    ordered: {type: number}
    closes: {type: date}
    american: {type: date}
    untyped: {type: txet}
    no_zone: {type: date, unit_or_currency: Pacific Time}
    no_policy: {blank_policy: keep}
    excluded: {type: string}
  options:
    key: key
    dest_id: Record ID
    date_order: dmy
    decimal_mark: ","
    fields: amount, ordered,closes,american,untyped,no_zone,no_policy
    watch: stage
  tables:
    expected:
      - {key: g1, amount: "1.234", closes: 2026-04-03, american: 2026-03-04, untyped: a, no_zone: 2026-01-01, no_policy: "", excluded: a}
      - {key: g2, amount: "5678", closes: 5/6/2026, american: 2026-03-25, ordered: "1,234"}
      - {key: g3, amount: "1234", closes: 2026-03-04}
    destination:
      - {Record ID: "1", key: g1, Betrag (netto): "1,234", closes: 3.4.2026, american: 3/4/2026, untyped: b, no_zone: 2026-01-02, no_policy: a, excluded: b, stage: won, other: b}
      - {Record ID: "2", key: g2, Betrag (netto): "5.678", closes: 2026-06-05, american: 3/25/2026, ordered: "1234"}
      - {Record ID: "3", key: g3, Betrag (netto): "1,234", closes: 3.4.2026}
      - {Record ID: "4", key: emptied, stage: lost}
      - {Record ID: "5", key: not_emptied, ordered: "0"}
      - {Record ID: "6", key: unexpected}
    baseline:
      - {Record ID: "1", stage: open, other: a}
    expected_absent: [{key: emptied}, {key: not_emptied}]
  expected_findings:
    - FAIL VALUE_MISMATCH g3 amount
    - FAIL VALUE_MISMATCH g3 closes
    - FAIL AMBIGUOUS_FORMAT ordered ordered
    - FAIL VALUE_MISMATCH g1 american
    - FAIL UNPARSEABLE g2 american wrong_format
    - FAIL NON_OWNED_CHANGED g1 stage
    - FAIL STILL_PRESENT not_emptied
    - FAIL REMOVAL_GUARD
  unchecked:
    - R4.untyped
    - R4.no_zone
    - R5.no_policy
    - R4.excluded
    - R5.excluded
    - R5.BLANK_OVERWRITE.amount
    - R5.BLANK_OVERWRITE.ordered
    - R5.BLANK_OVERWRITE.closes
    - R5.BLANK_OVERWRITE.american
    - R5.BLANK_OVERWRITE.untyped
    - R5.BLANK_OVERWRITE.no_zone
  counts: {expected_equal: 0}

# Every value that must be redacted contains `zqx`.
contacts:
  fields:
    phone: {pii: "yes"}
    born: {type: date, pii: "yes"}
    gender: {type: enum, allowed_values: f|m, pii: "yes"}
    comment: {}
  options: {key: email, dest_id: id, email_keys: true}
  flow: {membership_contract: current}
  tables:
    expected:
      - {email: Zqx.One@example.com, phone: zqx-1, born: 1990-01-02, gender: zqx-2, comment: plain}
      - {email: zqx.two@example.com, phone: zqx-3, comment: ask zqx.boss@example.com}
      - {email: zqx.lost@example.com}
      - {email: zqx.twice@example.com}
      - {email: zqx.pad@example.com}
      - {email: zqx.wiped@example.com}
    destination:
      - {id: "1", email: zqx.one@EXAMPLE.com, phone: zqx-4, born: zqx-5, gender: zqx-2, comment: other, address: zqx-6}
      - {id: "2", email: zqx.two@example.com, comment: ask zqx.chief@example.com}
      - {id: "3", email: zqx.twice@example.com}
      - {id: "4", email: ZQX.twice@example.com}
      - {id: "5", email: "zqx.pad@example.com "}
      - {id: "6", email: zqx.wiped@example.com}
      - {id: "7", email: zqx.erased@example.com}
      - {id: zqx.id@example.com, email: zqx.unexpected@example.com}
    baseline:
      - {id: "1", address: zqx-7}
      - {id: "6", phone: zqx-8}
    expected_absent: [{email: ZQX.erased@example.com}]
  expected_findings:
    - FAIL VALUE_MISMATCH 1 phone
    - FAIL UNPARSEABLE 1 born
    - WARN UNKNOWN_ENUM 1 gender
    - FAIL VALUE_MISMATCH 1 comment
    - FAIL NON_OWNED_CHANGED 1 address
    - FAIL VALUE_MISSING 2 phone
    - FAIL VALUE_MISMATCH 2 comment
    - "FAIL MISSING key:"
    - "FAIL DUPLICATE key:"
    - "FAIL KEY_MANGLED key:"
    - FAIL BLANK_OVERWRITE 6 phone
    - FAIL STILL_PRESENT 7
    - "FAIL UNEXPECTED key:"
  unchecked: [R10, R5.BLANK_OVERWRITE.born, R5.BLANK_OVERWRITE.gender, R5.BLANK_OVERWRITE.comment]

# Without a field map, a key column with a personal name is redacted.
phone_key:
  options: {key: Mobile phone}
  tables:
    expected: [{Mobile phone: "5550101", plan: pro}, {Mobile phone: "5550102", plan: pro}]
    destination: [{Mobile phone: "5550101", plan: pro}]
  expected_findings: ["FAIL MISSING key:"]
  unchecked: [R6, R7, R10]

# Invalid inventory cells are reported. The export predates every change, so no row is compared.
mistyped_flow:
  flow: {membership_contract: curent, removal_policy: archiv}
  fields: {plan: {}}
  options: {key: key, changed_at: changed, exported_at: "2025-07-01T10:00:00Z"}
  tables:
    expected: [{key: a1, plan: pro, changed: "2026-07-01"}]
    destination: [{key: a1, plan: team}]
  unchecked: [R2, R4, R5, R6, R7, R9.membership_contract, R10, R10.removal_policy]
  expected_findings: [FAIL STALE_DESTINATION]
  skipped: {R2: 1, R4: 1, R5: 1}
