# Written by `sync-contracts catalogue`. Change the contracts and run it again.
exposures:
- name: billing_to_hubspot
  label: billing_to_hubspot
  type: application
  owner:
    name: Finance operations / Billing engineering
  depends_on:
  - ref('billing_to_hubspot_readback')
  config:
    meta:
      sync_contracts_fingerprint: 970de72688ce892b3378d53c617c13d0
    enabled: '{{ (project_name == ''sync_contracts'') | as_bool }}'
  description: |
    Moves **stripe customer** to **hubspot companies**.

    | Contract | |
    |---|---|
    | Decision it serves | Which accounts get a renewal call or a dunning notice |
    | Tier | 1 |
    | Business owner | Finance operations |
    | Technical owner | Billing engineering |
    | Key | billing_account_id (source_id) |
    | Removal policy | clear_fields |
    | Membership | current |
    | Creates records | yes |
    | Method | custom |
    | Tool | billing_worker |
    | Trigger | event |
    | Freshness target, minutes | 15 |
    | Read back | daily |
    | On call | billing-on-call |
    | Runbook | https://wiki.example.com/runbooks/billing_to_hubspot |

    ### Fields

    | Field | From | Owner | Writer | Type | Blanks | Conflicts | Personal | Notes |
    |---|---|---|---|---|---|---|---|---|
    | hubspot_owner_id |  | hubspot | read_only | id   |  |  |  | Sales assigns it. |
    | mrr | monthly_amount | stripe | this_flow | currency USD  | preserve | none | no | Net of discounts, before tax. |
    | plan_name | plan.nickname | stripe | this_flow | string   | preserve | none | no |  |
    | renewal_date | current_period_end | stripe | this_flow | date UTC  | clear_on_explicit | none | no |  |
    | subscription_status | status | stripe | this_flow | enum  trialing, active, past_due, canceled | skip_and_flag | none | no |  |
- name: churn_risk_audience
  label: churn_risk_audience
  type: application
  owner:
    name: Lifecycle marketing / Analytics engineering
  depends_on:
  - ref('churn_risk_audience_plan')
  config:
    meta:
      sync_contracts_fingerprint: 4a179a425d5f0f4ccad127625ad12b1e
    enabled: '{{ (project_name == ''sync_contracts'') | as_bool }}'
  description: |
    Moves **warehouse churn_risk_contacts** to **hubspot contacts**.

    | Contract | |
    |---|---|
    | Decision it serves | Who enters the win-back sequence |
    | Tier | 2 |
    | Business owner | Lifecycle marketing |
    | Technical owner | Analytics engineering |
    | Key | product_user_id (source_id) |
    | Removal policy | exit_audience |
    | Membership | current |
    | Creates records | no |
    | Method | reverse_etl |
    | Tool | hightouch |
    | Trigger | schedule |
    | Freshness target, minutes | 1440 |
    | Read back | daily |
    | Runbook | https://wiki.example.com/runbooks/churn_risk_audience |

    ### Fields

    | Field | From | Owner | Writer | Type | Blanks | Conflicts | Personal | Notes |
    |---|---|---|---|---|---|---|---|---|
    | churn_risk_band | risk_band | warehouse | this_flow | enum  medium, high | clear_on_explicit | none | no |  |
- name: opportunities_to_hubspot
  label: opportunities_to_hubspot
  type: application
  owner:
    name: Marketing operations / Revenue operations
  depends_on:
  - ref('opportunities_to_hubspot_readback')
  config:
    meta:
      sync_contracts_fingerprint: de6b86354f86dae515aef7546b1b39fe
    enabled: '{{ (project_name == ''sync_contracts'') | as_bool }}'
  description: |
    Moves **salesforce Opportunity** to **hubspot deals**.

    | Contract | |
    |---|---|
    | Decision it serves | Which campaigns are credited with revenue |
    | Tier | 3 |
    | Business owner | Marketing operations |
    | Technical owner | Revenue operations |
    | Key | hs_salesforceopportunityid (source_id) |
    | Removal policy | archive |
    | Membership | current |
    | Creates records | yes |
    | Method | native |
    | Tool | hubspot_salesforce_connector |
    | Trigger | schedule |
    | Freshness target, minutes | 60 |
    | Read back | weekly |
    | Runbook | https://wiki.example.com/runbooks/opportunities_to_hubspot |

    ### Fields

    | Field | From | Owner | Writer | Type | Blanks | Conflicts | Personal | Notes |
    |---|---|---|---|---|---|---|---|---|
    | amount | Amount | salesforce | this_flow | currency deal_currency_code  | preserve | none | no |  |
    | closedate | CloseDate | salesforce | this_flow | date UTC  | preserve | none | no |  |
    | deal_currency_code | CurrencyIsoCode | salesforce | this_flow | string   | preserve | none | no |  |
    | dealname | Name | salesforce | this_flow | string   | preserve | none | no |  |
- name: partner_accounts_import
  label: partner_accounts_import
  type: application
  owner:
    name: Partnerships / Revenue operations
  depends_on:
  - ref('sync_contracts', 'sync_catalogue')
  config:
    meta:
      sync_contracts_fingerprint: d5c0f571f69f6986b0a5b1ea3b0c726b
    enabled: '{{ (project_name == ''sync_contracts'') | as_bool }}'
  description: |
    Moves **partner_portal referrals** to **salesforce Account**.

    | Contract | |
    |---|---|
    | Decision it serves | Which partner earns commission on an account |
    | Tier | 3 |
    | Business owner | Partnerships |
    | Technical owner | Revenue operations |
    | Key | Website (domain) |
    | Removal policy | not_applicable |
    | Membership | not_applicable |
    | Creates records | no |
    | Method | file |
    | Tool | salesforce_bulk |
    | Trigger | file |
    | Freshness target, minutes | 129600 |
    | Read back | monthly |
    | Runbook | https://wiki.example.com/runbooks/partner_accounts_import |

    ### Fields

    | Field | From | Owner | Writer | Type | Blanks | Conflicts | Personal | Notes |
    |---|---|---|---|---|---|---|---|---|
    | Referring_Partner__c | partner_name | partner_portal | this_flow | string   | preserve | none | no |  |

    No model reads this flow's destination back.
- name: product_events_to_warehouse
  label: product_events_to_warehouse
  type: application
  owner:
    name: Product analytics / Data platform
  depends_on:
  - ref('sync_contracts', 'sync_catalogue')
  config:
    meta:
      sync_contracts_fingerprint: e398d9a576e9643089e7a4e6ac0a6393
    enabled: '{{ (project_name == ''sync_contracts'') | as_bool }}'
  description: |
    Moves **product events** to **warehouse product_events**.

    | Contract | |
    |---|---|
    | Decision it serves | Which features count as adopted |
    | Tier | 3 |
    | Business owner | Product analytics |
    | Technical owner | Data platform |
    | Key | message_id (source_id) |
    | Removal policy | none |
    | Membership | add_only |
    | Creates records | yes |
    | Method | event_pipeline |
    | Tool | rudderstack |
    | Trigger | event |
    | Freshness target, minutes | 180 |
    | Read back | monthly |
    | Runbook | https://wiki.example.com/runbooks/product_events_to_warehouse |

    ### Fields

    The field map has no row for this flow.

    No model reads this flow's destination back.
- name: support_tier_to_salesforce
  label: support_tier_to_salesforce
  type: application
  owner:
    name: Support operations / Revenue operations
  depends_on:
  - ref('support_tier_to_salesforce_readback')
  config:
    meta:
      sync_contracts_fingerprint: b983a4c5e332360b6e641ded523f9ed1
    enabled: '{{ (project_name == ''sync_contracts'') | as_bool }}'
  description: |
    Moves **zendesk organization** to **salesforce Account**.

    | Contract | |
    |---|---|
    | Decision it serves | Which accounts are offered premium support |
    | Tier | 3 |
    | Business owner | Support operations |
    | Technical owner | Revenue operations |
    | Key | Zendesk_Org_ID__c (source_id) |
    | Removal policy | not_applicable |
    | Membership | not_applicable |
    | Creates records | no |
    | Method | ipaas |
    | Tool | make |
    | Trigger | schedule |
    | Freshness target, minutes | 240 |
    | Read back | weekly |
    | Runbook | https://wiki.example.com/runbooks/support_tier_to_salesforce |

    ### Fields

    | Field | From | Owner | Writer | Type | Blanks | Conflicts | Personal | Notes |
    |---|---|---|---|---|---|---|---|---|
    | Support_Tier__c | support_tier | zendesk | this_flow | enum  Standard, Priority, Premium | preserve | none | no |  |

    ### Checked in its n8n or Make export

    | Rule and file | Steps examined | Skipped | Reason |
    |---|---|---|---|
    | IX01 examples/company/automations/support_tier_to_salesforce.json | 1 | 0 |  |
    | IX02 examples/company/automations/support_tier_to_salesforce.json | 4 | 0 |  |
    | IX03 examples/company/automations/support_tier_to_salesforce.json | 1 | 0 |  |
    | IX04 examples/company/automations/support_tier_to_salesforce.json | 4 | 0 |  |
    | IX05 examples/company/automations/support_tier_to_salesforce.json | 4 | 0 |  |
    | IX09 examples/company/automations/support_tier_to_salesforce.json | 4 | 0 |  |
    | IX12 examples/company/automations/support_tier_to_salesforce.json | 1 | 0 |  |
    | IX13 examples/company/automations/support_tier_to_salesforce.json | 4 | 0 |  |
    | IX20 examples/company/automations/support_tier_to_salesforce.json | 1 | 0 |  |
    | IX21 examples/company/automations/support_tier_to_salesforce.json | 1 | 0 |  |
    | IX22 examples/company/automations/support_tier_to_salesforce.json | 0 | 1 | A Make blueprint holds no schedule to compare with the freshness target. |
    | IX23 examples/company/automations/support_tier_to_salesforce.json | 1 | 0 |  |
- name: usage_to_salesforce
  label: usage_to_salesforce
  type: application
  owner:
    name: Sales operations / Analytics engineering
  depends_on:
  - ref('usage_to_salesforce_readback')
  config:
    meta:
      sync_contracts_fingerprint: 48d091145f8a5f53760fcaf3f4053e52
    enabled: '{{ (project_name == ''sync_contracts'') | as_bool }}'
  description: |
    Moves **warehouse account_usage** to **salesforce Account**.

    | Contract | |
    |---|---|
    | Decision it serves | Which accounts are offered an expansion |
    | Tier | 2 |
    | Business owner | Sales operations |
    | Technical owner | Analytics engineering |
    | Key | Workspace_ID__c (source_id) |
    | Removal policy | not_applicable |
    | Membership | not_applicable |
    | Creates records | no |
    | Method | reverse_etl |
    | Tool | hightouch |
    | Trigger | schedule |
    | Freshness target, minutes | 1440 |
    | Read back | daily |
    | Runbook | https://wiki.example.com/runbooks/usage_to_salesforce |

    ### Fields

    | Field | From | Owner | Writer | Type | Blanks | Conflicts | Personal | Notes |
    |---|---|---|---|---|---|---|---|---|
    | Active_Seats__c | active_seats | warehouse | this_flow | integer   | preserve | none | no |  |
    | Last_Active_At__c | last_active_at | warehouse | this_flow | datetime UTC  | preserve | none | no |  |
    | OwnerId |  | salesforce | read_only | id   |  |  |  |  |
    | Usage_Score__c | usage_score | warehouse | this_flow | number   | preserve | none | no |  |
- name: webinar_signup_to_hubspot
  label: webinar_signup_to_hubspot
  type: application
  owner:
    name: Demand generation / Marketing operations
  depends_on:
  - ref('sync_contracts', 'sync_catalogue')
  config:
    meta:
      sync_contracts_fingerprint: 46b34c93d5f6f02cd0189c4def790562
    enabled: '{{ (project_name == ''sync_contracts'') | as_bool }}'
  description: |
    Moves **webinar_platform registration** to **hubspot contacts**.

    | Contract | |
    |---|---|
    | Decision it serves | Who is followed up after a webinar |
    | Tier | 2 |
    | Business owner | Demand generation |
    | Technical owner | Marketing operations |
    | Key | email (email) |
    | Removal policy | none |
    | Membership | add_only |
    | Creates records | yes |
    | Method | ipaas |
    | Tool | n8n |
    | Trigger | event |
    | Freshness target, minutes | 30 |
    | Read back | weekly |
    | Runbook | https://wiki.example.com/runbooks/webinar_signup_to_hubspot |

    ### Fields

    | Field | From | Owner | Writer | Type | Blanks | Conflicts | Personal | Notes |
    |---|---|---|---|---|---|---|---|---|
    | email | email | webinar_platform | this_flow | string   | skip_and_flag | none | yes |  |
    | last_webinar_name | webinar_title | webinar_platform | this_flow | string   | preserve | none | no |  |
    | last_webinar_registered_at | registered_at | webinar_platform | this_flow | datetime UTC  | preserve | none | no |  |

    ### Checked in its n8n or Make export

    | Rule and file | Steps examined | Skipped | Reason |
    |---|---|---|---|
    | IX01 examples/company/automations/webinar_signup_to_hubspot.json | 2 | 0 |  |
    | IX02 examples/company/automations/webinar_signup_to_hubspot.json | 4 | 0 |  |
    | IX03 examples/company/automations/webinar_signup_to_hubspot.json | 1 | 0 |  |
    | IX04 examples/company/automations/webinar_signup_to_hubspot.json | 4 | 0 |  |
    | IX05 examples/company/automations/webinar_signup_to_hubspot.json | 4 | 0 |  |
    | IX06 examples/company/automations/webinar_signup_to_hubspot.json | 1 | 0 |  |
    | IX07 examples/company/automations/webinar_signup_to_hubspot.json | 1 | 0 |  |
    | IX09 examples/company/automations/webinar_signup_to_hubspot.json | 4 | 0 |  |
    | IX10 examples/company/automations/webinar_signup_to_hubspot.json | 1 | 0 |  |
    | IX13 examples/company/automations/webinar_signup_to_hubspot.json | 4 | 0 |  |
    | IX20 examples/company/automations/webinar_signup_to_hubspot.json | 1 | 0 |  |
    | IX21 examples/company/automations/webinar_signup_to_hubspot.json | 1 | 0 |  |
    | IX22 examples/company/automations/webinar_signup_to_hubspot.json | 1 | 0 |  |
    | IX23 examples/company/automations/webinar_signup_to_hubspot.json | 1 | 0 |  |

    No model reads this flow's destination back.
