# scenarios.py explains this format.
- name: merged_into resolves a chain of merges to the surviving ID
  runs:
    - records: {crm/z: }
    - records: {crm/b: , crm/c: }
      decisions: [accept crm/c crm/b]
      ids: {crm/z: active, crm/b: active, crm/c: merged crm/b}
    - decisions: [accept crm/c crm/z]
      map: {crm/z: crm/z anchor, crm/b: crm/z decision, crm/c: crm/z decision}
      ids: {crm/z: active, crm/b: merged crm/z, crm/c: merged crm/z}
      census: {crm/b: merged, crm/c: merged}

- name: unmerge restores the previous ID and its records
  runs:
    - records: {crm/a: , crm/b: {duns: $x}, billing/c: {duns: $x}}
      decisions: [accept crm/a crm/b]
      map: &merged_map {crm/a: crm/a anchor, crm/b: crm/a decision, billing/c: crm/a external_id}
    - decisions: [unmerge crm/b crm/a]
      map: {crm/a: crm/a anchor, crm/b: crm/b anchor, billing/c: crm/b external_id}
      ids: {crm/a: active, crm/b: active}
    - decisions: [accept crm/a crm/b]
      map: *merged_map

- name: unmerge permanently removes an automatic link and proposes the pair
  runs:
    - records: {crm/a: {duns: $x}, billing/b: {duns: $x}}
    - decisions: [unmerge crm/a billing/b]
      map: {crm/a: crm/a anchor}
      proposals: [billing/b crm/a]
    - map: {crm/a: crm/a anchor}

- name: reject mints an ID for the unlinked person
  runs:
    - records: {crm/a: {entity: person, duns: $x}, shop/b: {entity: person, duns: $x}}
    - decisions: [reject crm/a shop/b]
      map: {crm/a: crm/a anchor, shop/b: shop/b first_seen}
      proposals: []

- name: reject blocks a transitive accept until it is undone
  runs:
    - records: {crm/a: , crm/b: , crm/c: }
      decisions: [reject crm/a crm/c, accept crm/a crm/b, accept crm/b crm/c]
      map: &blocked_map {crm/a: crm/a anchor, crm/b: crm/a decision, crm/c: crm/c anchor}
      findings: [IR01 REJECTED_CHAIN]
    - map: *blocked_map
      findings: [IR01 REJECTED_CHAIN]
    - decisions: [undo crm/a crm/c]
      map: {crm/a: crm/a anchor, crm/b: crm/a decision, crm/c: crm/a decision}
      findings: []

- name: reject blocks a transitive link by stable IDs
  runs:
    - records: {crm/a: {duns: $x}, billing/b: {duns: $x}, shop/c: }
      decisions: [reject crm/a shop/c]
    - records: {shop/c: {duns: $x}}
      map: {crm/a: crm/a anchor, billing/b: crm/a external_id}
      proposals: []

- name: a later reject removes the newest link of a chain
  runs:
    - records: {crm/a: , crm/b: , crm/c: }
      decisions: [accept crm/b crm/c]
    - decisions: [accept crm/a crm/b]
    - decisions: [reject crm/a crm/c]
      map: {crm/a: crm/a anchor, crm/b: crm/b anchor, crm/c: crm/b decision}

- name: the latest decided_at takes precedence regardless of row order
  runs:
    - records: {crm/a: , crm/b: , crm/c: , crm/d: }
      decisions:
        - reject crm/a crm/b decided_at=2026-03-09
        - accept crm/b crm/a decided_at=2026-03-08
        - ACCEPT CRM/d crm/c decided_at=2026-03-09
        - reject crm/c crm/d decided_at=2026-03-08
      map: {crm/a: crm/a anchor, crm/b: crm/b anchor, crm/c: crm/c anchor, crm/d: crm/c decision}
      findings: []

- name: a decision on an unknown record applies once the record is staged
  runs:
    - records: {crm/a: }
      decisions: [accept crm/a billing/b]
      map: {crm/a: crm/a anchor}
      findings: [IR01 UNKNOWN_RECORD]
    - records: {billing/b: }
      map: {crm/a: crm/a anchor, billing/b: crm/a decision}
      findings: []

- name: an invalid decision is not applied
  runs:
    - records: {crm/a: , crm/b: , crm/c: , crm/p: {entity: person}}
      decisions:
        - acept crm/a crm/b
        - accept crm/a crm/c decided_by=
        - accept crm/b crm/c decided_at=03/04/2026
        - accept crm/a crm/a
        - accept crm/a crm/p
      map: {crm/a: crm/a anchor, crm/b: crm/b anchor, crm/c: crm/c anchor, crm/p: crm/p anchor}
      findings: [IR01 UNKNOWN_DECISION, IR01 UNSIGNED, IR01 UNSIGNED, IR01 SAME_RECORD, IR01 UNKNOWN_RECORD]

- name: a decision resolves its records by source_account
  runs:
    - records: {crm/a: , shop/b@eu: , shop/b@us: }
      decisions: [accept crm/a shop/b]
      map: {crm/a: crm/a anchor}
      findings: [IR01 AMBIGUOUS_RECORD]
    - decisions: [accept crm/a shop/b@us]
      map: {crm/a: crm/a anchor, shop/b@us: crm/a decision}
      census: {shop/b@eu: no_match}

- name: erase applies to all linked records and a replay restores no values
  runs:
    - records:
        crm/a: &erased {entity: person, name: Zebedee Forgetmenot, email: zebedee@forgetmenot.example, phone: "+44 20 7946 0555", street: 9 Forgetmenot Row}
        shop/b: *erased
        crm/kept: {entity: person, name: Keziah Remembered}
      lifecycle: [crm/a forgetmenot 2026-01-01]
    - decisions: [erase shop/b]
      map: &erased_map {crm/a: crm/a anchor erased, shop/b: crm/a email erased, crm/kept: crm/kept anchor}
      ids: {crm/a: erased, crm/kept: active}
    - records: {crm/a: *erased, shop/b: *erased}
      lifecycle: [crm/a forgetmenot 2026-01-01]
      decisions: [new crm/a]
      map: *erased_map
      findings: [IR01 ERASED_RECORD]

- name: erase applies to unlinked duplicates
  runs:
    - records:
        crm/a: &duplicate {entity: person, name: Thaddeus Forgetmenot, email: thaddeus@forgetmenot.example}
        crm/b: *duplicate
        shop/c: *duplicate
        shop/d: {<<: *duplicate, is_deleted: "true"}
    - {}
    - records: {till/e: *duplicate}
      decisions: [erase crm/a]
      live: []

- name: erase applies to a record staged in the same run
  runs:
    - {}
    - {}
    - records: {crm/a: {entity: person, name: Ottoline Forgetmenot, email: ottoline@forgetmenot.example}}
      decisions: [erase crm/a]
      live: []

- name: erase skips a record that has a reject decision
  runs:
    - records:
        crm/a: &same_name {entity: person, name: Lorcan Namesake, email: lorcan@$firm.example}
        shop/b: *same_name
      decisions: [reject crm/a shop/b]
    - decisions: [erase crm/a]
      live: [shop/b]
