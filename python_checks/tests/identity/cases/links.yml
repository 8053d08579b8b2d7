# scenarios.py explains this format.
- name: a company gets an ID only from an anchor or a new decision
  runs:
    - records: {crm/a: , billing/b: }
      map: {crm/a: crm/a anchor}
      census: {billing/b: no_match}
    - decisions: [new billing/b]
      map: {crm/a: crm/a anchor, billing/b: billing/b approved}
      census: {}
    - decisions: [undo billing/b]
      map: {crm/a: crm/a anchor}
      census: {billing/b: no_match}

- name: people and campaigns always get an ID
  runs:
    - records: {billing/p: {entity: Contact}, billing/c: {entity: campaign}}
      map: {billing/p: billing/p first_seen, billing/c: billing/c first_seen}

- name: a link by external ID persists after the ID changes
  runs:
    - records: {crm/a: {duns: $x}, billing/b: {duns: $x}}
      map: &linked {crm/a: crm/a anchor, billing/b: crm/a external_id}
      proposals: []
    - records: {billing/b: {duns: $y}}
      map: *linked

- name: a waiting company is linked when its anchor record is staged
  runs:
    - records: {billing/b: {duns: $x}, shop/c: {duns: $x}}
      map: {}
    - records: {crm/a: {duns: $x}}
      map: {crm/a: crm/a anchor, billing/b: crm/a external_id, shop/c: crm/a external_id}

- name: external IDs match only with equal type, letter case and entity
  runs:
    - records:
        crm/a: {duns: $x}
        billing/b: {external_id_type: vat, external_id: $x}
        shop/c: {duns: $X}
        shop/d: {duns: $x, entity: person}
        crm/e: {external_id: $untyped}
        billing/f: {external_id: $untyped}
      map: {crm/a: crm/a anchor, shop/d: shop/d first_seen, crm/e: crm/e anchor}

- name: placeholder external IDs create no link
  runs:
    - records:
        {crm/a: {duns: N/A}, billing/a: {duns: N/A}, crm/b: {duns: 000-000}, billing/b: {duns: 000-000},
         crm/c: {duns: "#REF!"}, billing/c: {duns: "#REF!"}, crm/d: {duns: "7.3E+17"}, billing/d: {duns: "7.3E+17"}}
      map: {crm/a: crm/a anchor, crm/b: crm/b anchor, crm/c: crm/c anchor, crm/d: crm/d anchor}
      proposals: []

- name: an external ID shared by more than ten records creates no link
  runs:
    - records:
        {crm/a: &common_id {duns: $x}, s1/a: *common_id, s2/a: *common_id, s3/a: *common_id, s4/a: *common_id, s5/a: *common_id,
         s6/a: *common_id, s7/a: *common_id, s8/a: *common_id, s9/a: *common_id, s10/a: *common_id}
      map: {crm/a: crm/a anchor}

- name: equal company name, domain and email create only a proposal
  runs:
    - records:
        crm/a: &company {name: Quillfeather Binding, domain: quillfeather.example, email: ines@quillfeather.example, phone: 020 7946 0871}
        billing/b: *company
      map: {crm/a: crm/a anchor}
      proposals: [billing/b crm/a]
      census: {billing/b: one_candidate}
    - decisions: [accept crm/a billing/b]
      map: {crm/a: crm/a anchor, billing/b: crm/a decision}
      proposals: []

- name: a domain, name or email address as external ID creates no link
  runs:
    - records:
        crm/a: &domain {external_id_type: account, external_id: $firm.example}
        billing/a: *domain
        crm/b: &name {external_id_type: Company Name, external_id: $firm}
        billing/b: *name
        crm/c: &address {external_id_type: login, external_id: $me@firm.example}
        billing/c: *address
        crm/d: &page {external_id_type: account, external_id: "https://www.$firm.example/about"}
        billing/d: *page
        crm/e: &joined {external_id_type: CompanyName, external_id: $firm}
        billing/e: *joined
      map: {crm/a: crm/a anchor, crm/b: crm/b anchor, crm/c: crm/c anchor, crm/d: crm/d anchor, crm/e: crm/e anchor}

- name: two candidates in one system create proposals and no link
  runs:
    - records: {crm/a: {duns: $x}, crm/b: {duns: $x}, billing/c: {duns: $x}}
      map: {crm/a: crm/a anchor, crm/b: crm/b anchor}
      proposals: [billing/c crm/a, billing/c crm/b, crm/a crm/b]
      census: {billing/c: several_candidates}
    - decisions: [accept crm/a crm/b]
      map: &merged {crm/a: crm/a anchor, crm/b: crm/a decision}
    - map: *merged

- name: previously merged candidates count as one candidate
  runs:
    - records: {crm/a: {duns: $x}, crm/b: {duns: $x}}
      map: {crm/a: crm/a anchor, crm/b: crm/a external_id}
    - records: {billing/c: {duns: $x}}
      map: {crm/a: crm/a anchor, crm/b: crm/a external_id, billing/c: crm/a external_id}

- name: a test record never links to a live record
  runs:
    - records:
        crm/a: {duns: $x, environment: production}
        billing/b: {duns: $x, environment: Sandbox}
        shop/c: {duns: $x, environment: prod-guatemala}
        till/d: {duns: $x, environment: eu_qa2}
      decisions: [accept crm/a billing/b]
      map: {crm/a: crm/a anchor, shop/c: crm/a external_id}
      findings: [IR01 TEST_WITH_LIVE]

- name: a personal email address with a compatible name links people
  runs:
    - records:
        crm/a: {entity: person, name: Ines Valdemar, email: Ines@$firm.example}
        shop/b: {entity: person, name: I. Valdemar, email: ines@$firm.example}
      map: {crm/a: crm/a anchor, shop/b: crm/a email}

- name: a role mailbox, an incompatible name or a null name creates no link
  runs:
    - records:
        crm/a: &role {entity: person, name: Odile Marchetti, email: sales@$firm.example}
        shop/a: *role
        crm/b: {entity: person, name: Piet Hoekstra, email: hoekstra@$firm.example}
        shop/b: {entity: person, name: Wilma Hoekstra, email: hoekstra@$firm.example}
        crm/c: &nameless {entity: person, email: yusuf@$firm.example}
        shop/c: *nameless
      map:
        {crm/a: crm/a anchor, shop/a: shop/a first_seen, crm/b: crm/b anchor, shop/b: shop/b first_seen,
         crm/c: crm/c anchor, shop/c: shop/c first_seen}

- name: a CRM merge keeps the older ID even if its record is not the survivor
  runs:
    - records: {crm/z: }
    - records: {crm/a: }
    - records: {crm/z: {merged_into: $a, is_deleted: "true"}}
      map: {crm/z: crm/z anchor merged, crm/a: crm/z crm_merge}
      ids: {crm/z: active, crm/a: merged crm/z}
      census: {crm/z: merged_in_source, crm/a: merged}

- name: a CRM merge links once the surviving record is staged
  runs:
    - records: {crm/a: }
    - records: {crm/a: {merged_into: $b}}
      map: {crm/a: crm/a anchor merged}
    - records: {crm/b: }
      map: {crm/a: crm/a anchor merged, crm/b: crm/a crm_merge}

- name: a deleted record keeps its ID and a replay does not restore it
  runs:
    - records: {crm/a: }
    - records: {crm/a: {is_deleted: "yes"}}
      map: &deleted {crm/a: crm/a anchor deleted}
      ids: {crm/a: deleted}
    - records: {crm/a: {updated_at: "2026-03-01"}}
      map: *deleted
      findings: []

- name: a reappeared deleted record is restored only by a decision
  runs:
    - records: {crm/a: {is_deleted: "true"}, crm/b: {is_deleted: "true"}}
      map: {crm/a: none deleted, crm/b: none deleted}
    - records: {crm/a: , crm/b: }
      map: {crm/a: none deleted, crm/b: none deleted}
      findings: [IR05 IR05, IR05 IR05]
    - decisions: [new crm/a]
      map: {crm/a: crm/a anchor, crm/b: none deleted}
      findings: [IR05 IR05]

- name: a contradicted link blocks new links until it is unmerged
  runs:
    - records: &incorrect_ids {crm/a: {duns: $b}, crm/b: , billing/a: {duns: $a}, billing/b: {duns: $b}}
    - records: &corrected {crm/a: {duns: $a}, crm/b: {duns: $b}}
      map: {crm/a: crm/a anchor, billing/b: crm/a external_id, crm/b: crm/b anchor}
      proposals: [billing/a crm/a, billing/b crm/b]
    - decisions: [unmerge crm/a billing/b]
      map: {crm/a: crm/a anchor, billing/a: crm/a external_id, crm/b: crm/b anchor, billing/b: crm/b external_id}
      proposals: []

- name: a contradicted link blocks new links on every run
  runs:
    - records: *incorrect_ids
    - records: *corrected
    - map: {crm/a: crm/a anchor, billing/b: crm/a external_id, crm/b: crm/b anchor}

- name: an accepted contradicted link does not block new links
  runs:
    - records: {crm/a: {duns: $x}, billing/b: {duns: $x}}
    - records: {crm/a: {duns: $y}, shop/c: {duns: $y}}
      map: {crm/a: crm/a anchor, billing/b: crm/a external_id}
    - decisions: [accept crm/a billing/b]
      map: {crm/a: crm/a anchor, billing/b: crm/a decision, shop/c: crm/a external_id}

- name: a placeholder or an ID of another type contradicts no link
  runs:
    - records: {crm/a: {duns: $x}, billing/b: {duns: $x}}
    - records: {billing/b: {duns: N/A}, shop/c: {duns: $x}}
      map: {crm/a: crm/a anchor, billing/b: crm/a external_id, shop/c: crm/a external_id}
    - records: {billing/b: {external_id_type: vat, external_id: $y}, till/d: {duns: $x}}
      map: {crm/a: crm/a anchor, billing/b: crm/a external_id, shop/c: crm/a external_id, till/d: crm/a external_id}

- name: a changed email address contradicts a link, but erase still applies to its duplicates
  runs:
    - records:
        crm/a: &old_email {entity: person, name: Tove Lindqvist, email: tove@$firm.example}
        shop/b: *old_email
    - records:
        crm/a: &new_email {entity: person, name: Tove Lindqvist, email: tove2@$firm.example}
        till/c: *new_email
      map: {crm/a: crm/a anchor, shop/b: crm/a email, till/c: till/c first_seen}
    - decisions: [erase crm/a]
      live: []

- name: null markers and phrases as external IDs create no link
  runs:
    - records:
        {s1/a: {duns: Exempt}, crm/a: {duns: Exempt}, s1/b: {duns: '\N'}, crm/b: {duns: '\N'},
         s1/c: {duns: "#NAME?"}, crm/c: {duns: "#NAME?"}, s1/d: {duns: "[object Object]"}, crm/d: {duns: "[object Object]"},
         s1/e: {duns: (No value)}, crm/e: {duns: (No value)}, s1/f: {duns: "#DIV/0!"}, crm/f: {duns: "#DIV/0!"},
         s1/g: {duns: NaT}, crm/g: {duns: NaT}, s1/h: {duns: ask finance}, crm/h: {duns: ask finance}}
      live: [crm/a, crm/b, crm/c, crm/d, crm/e, crm/f, crm/g, crm/h]

- name: an external ID may have no digit or contain spaces
  runs:
    - records: {s1/a: {duns: cus_Exempt}, crm/a: {duns: cus_Exempt}, s1/b: {duns: GB 731 4412}, crm/b: {duns: GB 731 4412}}
      map: {crm/a: crm/a anchor, s1/a: crm/a external_id, crm/b: crm/b anchor, s1/b: crm/b external_id}

- name: a shared household email address does not link different people
  runs:
    - records:
        crm/a: {entity: person, name: Mr Patel, email: patels@$firm.example}
        shop/a: {entity: person, name: Mrs Patel, email: patels@$firm.example}
        crm/b: {entity: person, name: Mary Ann Lee, email: lees@$firm.example}
        shop/b: {entity: person, name: Mary Beth Lee, email: lees@$firm.example}
        crm/c: {entity: person, name: Eric Wu, email: wus@$firm.example}
        shop/c: {entity: person, name: Ericka Wu, email: wus@$firm.example}
        crm/d: {entity: person, name: Mrs. Okafor, email: okafor@$firm.example}
        shop/d: {entity: person, name: Mrs Okafor, email: okafor@$firm.example}
      map:
        {crm/a: crm/a anchor, shop/a: shop/a first_seen, crm/b: crm/b anchor, shop/b: shop/b first_seen,
         crm/c: crm/c anchor, shop/c: shop/c first_seen, crm/d: crm/d anchor, shop/d: crm/d email}
