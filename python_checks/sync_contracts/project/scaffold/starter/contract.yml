# The starter flow's rows, by seed. A column that is not named here is blank.
flow_inventory:
  - flow_id: billing_to_crm
    source_system: billing
    source_object: account
    destination_system: hubspot
    destination_object: company
    trigger: schedule
    inbound_webhook: "no"
    method: native
    tier: "3"
    decision: Which accounts to call before they renew
    business_owner: Revenue Operations
    technical_owner: Analytics Engineering
    freshness_target_minutes: "1440"
    match_key: billing_account_id
    match_key_kind: source_id
    destination_unique: "yes"
    creates_records: "no"
    side_effect: none
    removal_policy: none
    membership_contract: add_only
    retry_layers: connector:3
    exception_queue: "yes"
    reconciliation_cadence: daily
    credential_owner: service

field_map:
  - &plan
    flow_id: billing_to_crm
    destination_system: hubspot
    destination_object: company
    destination_field: plan
    owner: billing
    writer: this_flow
    direction: one_way
    conflict_rule: none
    blank_policy: preserve
    type: enum
    allowed_values: starter|pro|enterprise
    decision_driving: "yes"
    pii: "no"
  - {<<: *plan, destination_field: mrr, type: currency, allowed_values: "", unit_or_currency: USD}
  - {<<: *plan, destination_field: renewal_date, type: date, allowed_values: ""}
