models:
  - name: int_identity__review_queue
    description: One row for each item that needs a decision on the review page.
    columns:
      - {name: left_key, description: "One record of a pair, a contact's proposed company, or a company that matched nothing."}
      - {name: right_key, description: "The other record, or the contact. Null for a company that matched nothing."}
      - {name: band, description: "A proposal's band; `employer` for a contact's company; or `no_match`."}
      - {name: score, description: "A proposal's score."}
      - {name: evidence, description: "The match level of each compared field, as `field=level`."}

  - name: int_identity__review_records
    description: Every record with the group_key of a record in the queue, the census or a decision. Contains personal values.
    columns:
      - {name: record_key, description: "The record's key."}
      - {name: entity, description: "company, person or campaign."}
      - {name: source_system, description: The record's source system.}
      - {name: source_account, description: "The system's account, or null."}
      - {name: environment, description: "The system's environment, or null."}
      - {name: source_id, description: "The system's ID for the record."}
      - {name: name, description: The unnormalized source value.}
      - {name: domain, description: The unnormalized source value.}
      - {name: email, description: The unnormalized source value.}
      - {name: phone, description: The unnormalized source value.}
      - {name: street, description: The unnormalized source value.}
      - {name: city, description: The unnormalized source value.}
      - {name: postal_code, description: The unnormalized source value.}
      - {name: country, description: The unnormalized source value.}
      - {name: updated_at, description: The record's modification time in the source.}
      - {name: canonical_id, description: "The canonical ID, or null if none is assigned yet."}
      - {name: group_key, description: "Equal for linked records, whether or not they have a canonical_id."}
      - {name: is_ambiguous, description: "True if another record has the same source_system and source_id, so a decision needs the full key."}
      - {name: is_live, description: "False if the record is deleted, erased or merged in its source."}
      - {name: name_rank, description: &value_rank "In a merge, the value with the lowest rank survives."}
      - {name: domain_rank, description: *value_rank}
      - {name: email_rank, description: *value_rank}
      - {name: phone_rank, description: *value_rank}
      - {name: street_rank, description: *value_rank}
      - {name: city_rank, description: *value_rank}
      - {name: postal_code_rank, description: *value_rank}
      - {name: country_rank, description: *value_rank}
      - {name: canonical_id_rank, description: "The event_number of the mint event of canonical_id. In a merge, the ID with the lowest rank survives."}
      - {name: employer, description: "The name of a person's company, if they have one."}

  - name: int_identity__review_holdings
    description: Counts of the rows that reference each ID, which a merge reassigns. Contains personal values.
    columns:
      - {name: group_key, description: "The canonical ID, or the key of a group that has none."}
      - {name: kind, description: "contact, campaign membership, member or lifecycle stage."}
      - {name: dependent_count, description: The number of referencing rows of this kind.}
      - {name: examples, description: The first three names in sort order.}
      - {name: has_more, description: True if dependent_count exceeds three.}

  - name: int_identity__review_decision_ranks
    description: The precedence of each decision type between decisions with the same decided_at.
    columns:
      - {name: decision, description: A valid value of `decision`.}
      - {name: tie_break_rank, description: The decision with the lowest rank takes precedence.}

  - name: int_identity__review_build
    description: One row, which the review page polls to detect a new build.
    columns:
      - {name: built_at, description: "When the identity models were last built, in UTC."}
