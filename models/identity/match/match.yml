models:
  - name: int_identity__new_features
    description: >-
      The normalized values of each new or changed record. Its post-hooks append them to the state table
      identity_features, and delete the stored rows of changed, deleted and erased records.

  - name: int_identity__features
    description: The normalized values of every live record.
    columns:
      - {name: record_key, description: The key of the record.}
      - {name: content_hash, description: The hash of the record's values when they were normalized.}
      - {name: entity, description: "company, person or campaign."}
      - {name: is_test, description: Test records are matched only with each other.}
      - {name: matcher_version, description: The version of the normalization rules and word lists.}
      - {name: clean_name, description: "Lower-case words without accents, legal forms or titles."}
      - {name: word_1, description: "The name's first word. word_2 to word_6 follow it."}
      - {name: name_letters, description: "A bitmask of the letters a to z in the name."}
      - {name: clean_domain, description: "The host. For a person, the email domain. Null for free mail and placeholders."}
      - {name: domain_label, description: "The domain, or else the email domain, without subdomain and suffix."}
      - {name: clean_email, description: "The email address in lower case, including role mailboxes."}
      - {name: is_role_mailbox, description: "Whether the local part is in the list role_mailboxes."}
      - {name: personal_email, description: "A person's email address, unless it is a role mailbox or is used under incompatible names."}
      - {name: clean_phone, description: "The digits, without extension and leading zeros. Null for placeholders."}
      - {name: house_number, description: The first number in the street.}
      - {name: street_name, description: "The street name without spaces, street type, direction and suite."}
      - {name: clean_city, description: The normalized city without spaces.}
      - {name: clean_postal_code, description: The postal code without spaces and hyphens.}
      - {name: clean_country, description: "The two-letter code, or the normalized name if sync_ref_match_aliases lacks it."}
      - {name: batch, description: The number of the run that computed this row.}

  - name: int_identity__name_counts
    description: Each distinct name, with the inverse frequency of each of its words in bits.

  - name: int_identity__ordered_records
    description: The records numbered in name order, with their word weights and the flag needs_comparison.

  - name: int_identity__candidates
    description: The pairs that share a block and have at least one record that needs comparison.

  - name: int_identity__compared_names
    description: The comparison level and the weight of each candidate pair's names.

  - name: int_identity__new_comparisons
    description: >-
      The comparison level and agreement weight of each field, for the pairs compared in this run.
      Its post-hooks append them to the state table identity_comparisons, and mark the batch as completed.

  - name: int_identity__weighted_pairs
    description: Every stored comparison, with each conflict weighted by its frequency among confirmed pairs.

  - name: int_identity__pair_odds
    description: The log2 odds that both records of a pair are the same company, person or campaign.

  - name: int_identity__scored_pairs
    description: The pairs that are proposed for review. A score never creates a link without a decision.
    columns:
      - {name: entity, description: "company, person or campaign."}
      - {name: left_key, description: The record whose key sorts first by code point.}
      - {name: right_key, description: The other record.}
      - {name: score, description: "The estimated match probability, from 0 to 0.998."}
      - {name: band, description: "strong, likely or possible."}
      - {name: evidence, description: "Each compared field's level, such as `name=same; phone=differs`. It contains no field values."}
