# scenarios.py explains this format. The field map makes billing the owner of a company's phone.
- name: field precedence is owner, then priority, then updated_at
  runs:
    - records:
        crm/a: {duns: $x, city: Anchor, phone: "111", street: N/A, updated_at: "2026-01-01"}
        billing/b: {duns: $x, city: Billing, phone: "222", country: Older, updated_at: "2026-01-02"}
        shop/c: {duns: $x, phone: "333", street: Real, country: Newer, updated_at: "2026-01-03"}
      values:
        crm/a: {phone: 222 billing/b, city: Anchor crm/a, street: Real shop/c, country: Newer shop/c}
    - records: {billing/b: {is_deleted: "true", phone: "222"}}
      values:
        crm/a: {phone: 111 crm/a, city: Anchor crm/a, street: Real shop/c, country: Newer shop/c}

- name: a CRM association resolves to the surviving company after a merge
  runs:
    - records:
        crm/a:
        crm/b:
        shop/w:
        crm/p: {entity: person, company_source_id: $b}
        crm/q: {entity: person, company_source_id: $missing}
        shop/r: {entity: person, company_source_id: $w}
      contact_accounts: {crm/p: linked crm_association crm/b, crm/q: none, shop/r: company_waiting crm_association}
    - records: {crm/b: {merged_into: $a}}
      contact_accounts: {crm/p: linked crm_association crm/a, crm/q: none, shop/r: company_waiting crm_association}

- name: a unique company domain creates a proposed association that a decision resolves
  runs:
    - records:
        crm/a: {domain: "https://www.$firm.example/"}
        crm/p: {entity: person, email: anouk@$firm.example}
        crm/q: {entity: person, email: bastien@$firm.example}
      contact_accounts: {crm/p: proposed domain, crm/q: proposed domain}
    - decisions: [accept crm/p crm/a entity=contact_account, reject crm/q crm/a entity=contact_account]
      contact_accounts: {crm/p: linked decision crm/a, crm/q: none}
      map: {crm/a: crm/a anchor, crm/p: crm/p anchor, crm/q: crm/q anchor}

- name: a shared or free-mail domain creates no association
  runs:
    - records:
        crm/a: {domain: $agency.example}
        crm/b: {domain: $agency.example}
        crm/c: {domain: gmail.com}
        crm/p: {entity: person, email: cosima@$agency.example}
        crm/q: {entity: person, email: $dorian@gmail.com}
      contact_accounts: {crm/p: none, crm/q: none}

- name: a member of a merged campaign is counted once
  runs:
    - records:
        crm/firm:
        crm/c: {entity: campaign}
        shop/c: {entity: campaign}
        crm/p: {entity: person, duns: $x, company_source_id: $firm}
        shop/p: {entity: person, duns: $x}
        shop/q: {entity: person}
      members: [crm/c crm/p true, shop/c shop/p false, shop/c shop/q, shop/c shop/unknown false]
      campaign_members:
        - crm/c crm/p crm/firm True
        - shop/c crm/p crm/firm False
        - shop/c shop/q none None
        - shop/c none none False
    - decisions: [accept crm/c shop/c]
      campaign_members: [crm/c crm/p crm/firm True, crm/c shop/q none None, crm/c none none False]
    - records: {shop/q: {entity: person, is_deleted: "true"}}
      campaign_members: [crm/c crm/p crm/firm True, crm/c none none False]

- name: the lifecycle combines the stages of all systems
  runs:
    - records: {crm/p: {entity: person, duns: $x}, shop/p: {entity: person, duns: $x}}
      lifecycle: [crm/p customer 2026-02-01, shop/p lead 2026-01-01, crm/p Lead 2026-01-02]
      timelines: {crm/p: [lead 01-01 02-01, customer 02-01]}
    - lifecycle: [shop/p lead 2026-02-20, crm/p customer 2026-02-01T00:00:00Z]
      timelines: {crm/p: [lead 01-01 02-01, customer 02-01 02-20, lead 02-20]}
