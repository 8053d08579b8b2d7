models:
  - name: int_identity__restored
    description: The typed rows of a ledger export. Building it appends the events that the stored ledger lacks.

  - name: int_identity__source_rows
    description: Every row of every source with uniform columns, its record key, and an error_code if it is invalid.

  - name: int_identity__incoming_records
    description: >-
      The source rows that are new or changed, and diagnostic rows for those that are invalid. Building it
      updates the staged rows. It never mints, links or merges.

  - name: int_identity__previous_state
    description: Each record's ID and tombstone before this run.

  - name: int_identity__decisions
    description: Each decision from the inputs or the ledger, with its resolved record keys and whether it is in effect.

  - name: int_identity__records
    description: The newest version of each live record.
    columns:
      - &record_key {name: record_key, description: "The record, as entity|system|account|environment|id."}
      - {name: content_hash, description: A hash of the fields that the matcher compares.}
      - &entity {name: entity, description: "company, person or campaign."}
      - &source_system {name: source_system, description: "The record's system, in lower case."}
      - &source_account {name: source_account, description: "The portal or org within that system, or null."}
      - &environment {name: environment, description: "Such as production or sandbox, or null."}
      - &source_id {name: source_id, description: The system's ID for the record.}
      - {name: is_test, description: "True in a test environment, or for a test-mode ID."}
      - &name {name: name, description: The name.}
      - &domain {name: domain, description: The domain or website.}
      - &email {name: email, description: The email address.}
      - &phone {name: phone, description: The phone number.}
      - &street {name: street, description: The street address.}
      - &city {name: city, description: The city.}
      - &postal_code {name: postal_code, description: The postal code.}
      - &country {name: country, description: The country.}
      - {name: external_ids, description: "Each type and value, delimited by the control characters 31 and 30."}
      - &updated_at {name: updated_at, description: "When the system last changed the record, in UTC."}

  - name: int_identity__stable_pairs
    description: Pairs that share a stable ID, and whether each is unambiguous, and so links without a decision.

  - name: int_identity__links
    description: The links, rejections and unmerges that this run could affect, with the connected component of each side.

  - name: int_identity__assignments
    description: The canonical ID of each record that this run affects.

  - name: int_identity__events
    description: This run's events. Building it adds them to the ledger, and then removes erased values.

  - name: int_identity__members
    description: Each record's ID and status after this run.

  - name: int_identity__chosen_values
    description: The highest-ranked value of each field, for IDs that have several records.

  - name: identity_ledger
    description: Every event since the first run. A CSV file of it is a complete backup of the map.
    columns:
      - {name: format_version, description: The version of the ledger's format.}
      - {name: event_number, description: "The event's sequence number, from 1 with no gaps."}
      - {name: run_end, description: The number of the last event of the same run.}
      - {name: recorded_at, description: "When the event was recorded, in UTC."}
      - {name: event, description: "mint, link, unlink, merge, unmerge, join, cut, delete, supersede, erase, restore or decide."}
      - *record_key
      - {name: other_key, description: The other record of a link or a decision.}
      - {name: canonical_id, description: The record's ID from this event on.}
      - {name: previous_id, description: The record's ID before this event.}
      - {name: method, description: "How the record was linked, or what was decided."}
      - {name: decision_id, description: A hash of the decision as it appears in the input.}
      - {name: decided_by, description: "The author of the decision, or null for an automatic event."}
      - {name: decided_at, description: "When the decision was made, in UTC."}

  - name: identity_map
    description: Each record that has a canonical ID or a tombstone.
    columns:
      - *entity
      - *source_system
      - *source_account
      - *environment
      - *source_id
      - {name: canonical_id, description: The record's canonical ID. Null only if it had a tombstone before an ID was assigned.}
      - name: match_method
        description: >-
          For the record that the ID was minted for: anchor, first_seen or approved. For any other:
          external_id, crm_merge, lead_conversion, email or decision.
      - {name: confidence, description: "0.999 for a link by email, and otherwise 1."}
      - {name: status, description: "linked, merged (in its source system), deleted or erased."}
      - {name: confirmed_by, description: The author of the decision. Null for an automatic link.}
      - {name: confirmed_at, description: "When it was decided or linked, in UTC."}
      - {name: last_verified_at, description: "The later of confirmed_at and the record's loaded_at (or updated_at, if that is null)."}
      - *record_key

  - name: identity_companies
    description: One golden record for each company ID ever minted.
    columns: &golden_record
      - &canonical_id {name: canonical_id, description: The canonical ID.}
      - *name
      - *domain
      - *email
      - *phone
      - *street
      - *city
      - *postal_code
      - *country
      - &id_status {name: status, description: "active, merged, deleted, erased or withdrawn. Only an active ID has values."}
      - &merged_into {name: merged_into, description: "The ID that survives, at the end of any chain of merges."}

  - name: identity_people
    description: One golden record for each person ID ever minted.
    columns: *golden_record

  - name: identity_campaigns
    description: One row for each campaign ID ever minted, across CRMs.
    columns: [*canonical_id, *name, *id_status, *merged_into]

  - name: identity_provenance
    description: The source record of each non-null field of a golden record.
    columns:
      - *entity
      - *canonical_id
      - {name: field, description: The column of the golden record.}
      - *source_system
      - *source_account
      - *environment
      - *source_id
      - *updated_at

  - name: identity_proposals
    description: The pairs of records that wait for a decision, for every entity.
    columns:
      - *entity
      - {name: left_system, description: The left record's system.}
      - {name: left_id, description: The left record's source ID.}
      - {name: right_system, description: The right record's system.}
      - {name: right_id, description: The right record's source ID.}
      - {name: score, description: "The match probability, always below 0.999."}
      - {name: band, description: "strong (eligible for bulk accept), likely or possible."}
      - {name: evidence, description: "The comparison level of each field, without the field's value."}
      - {name: proposed_at, description: "When the pair was first proposed, in UTC."}
      - {name: left_account, description: The left record's source account.}
      - {name: left_environment, description: The left record's environment.}
      - {name: left_canonical_id, description: "The left record's canonical ID, or null."}
      - {name: left_key, description: The left record's key.}
      - {name: right_account, description: The right record's source account.}
      - {name: right_environment, description: The right record's environment.}
      - {name: right_canonical_id, description: "The right record's canonical ID, or null."}
      - {name: right_key, description: The right record's key.}

  - name: identity_census
    description: Companies that have no canonical ID yet, and records that were merged into another.
    columns:
      - *entity
      - *source_system
      - *source_account
      - *environment
      - *source_id
      - name: reason
        description: >-
          no_match, one_candidate or several_candidates while it waits. merged if its ID was merged into an
          older ID, and merged_in_source or converted if its source system merged or converted it.
      - {name: former_id, description: "The ID that was minted for the record, which an unmerge restores."}
      - *merged_into
      - *record_key

  - name: identity_contact_accounts
    description: Each live person's company.
    columns:
      - &person_id {name: person_id, description: The person's canonical ID.}
      - &company_id {name: company_id, description: "The canonical ID of their company, if it is linked."}
      - {name: method, description: "crm_association, lead_conversion, decision or domain, the first that applies."}
      - {name: status, description: "linked, proposed, company_waiting (it has no ID yet) or none."}
      - {name: proposed_company_id, description: The only company with the domain of the person's email address.}
      - {name: person_system, description: The system of the person's record that has the association.}
      - {name: person_account, description: The person record's source account.}
      - {name: person_environment, description: The person record's environment.}
      - {name: person_source_id, description: The person record's source ID.}
      - {name: person_key, description: The person record's key.}
      - {name: company_system, description: The system of the company's record.}
      - {name: company_account, description: The company record's source account.}
      - {name: company_environment, description: The company record's environment.}
      - {name: company_source_id, description: The company record's source ID.}
      - {name: company_key, description: The company record's key.}

  - name: identity_campaign_members
    description: Each person in each campaign, once. A member whose record has not arrived has no person_id.
    columns:
      - {name: campaign_id, description: The campaign's canonical ID.}
      - *person_id
      - *company_id
      - {name: has_responded, description: "True if it is true in any system. Null if none records it, as in HubSpot."}
      - {name: source_systems, description: The systems that list the member.}

  - name: identity_lifecycle
    description: One timeline of stages for each person, across systems.
    columns:
      - *person_id
      - {name: step, description: "The stage's 1-based index in the timeline."}
      - {name: stage, description: "The stage, as its system names it."}
      - {name: entered_at, description: "When the stage began, in UTC."}
      - {name: left_at, description: When the next stage began. Null for the current stage.}
      - *source_system
      - *source_account
      - *environment
      - *source_id

  - name: identity_coverage
    description: How much of each system is linked, for each entity.
    columns:
      - *source_system
      - *source_account
      - *environment
      - *entity
      - {name: records, description: The number of live records.}
      - {name: linked, description: The number of live records with a canonical ID.}
      - {name: pending, description: "The number with no canonical ID and at least one proposal."}
      - {name: unmatched, description: The number with no canonical ID and no proposal.}
      - {name: with_proposals, description: "Records that are in a proposal, with an ID or not."}
      - {name: without_company, description: "For people, the records whose person has no linked company."}
      - {name: campaign_members, description: "For campaigns, their members in all systems."}
      - {name: attributed_share, description: The share of those members who have a company.}
      - {name: oldest_pending_at, description: "When the oldest open proposal was made, in UTC."}
