# After a change to either seed, increment get_matcher_version(), which invalidates the stored features.
seeds:
  - name: sync_ref_match_words
    description: |
      The matcher's word lists, in lower case and without accents.

      | list_name | Entries |
      |---|---|
      | branch_words | Suffixes that denote a regional unit of a company. Every country name is one too. |
      | filler_words | Words of a company name that have a weight of zero. |
      | free_mail_providers | Regex: providers with a domain in many countries, such as yahoo.fr. |
      | legal_forms | Regex: legal forms and stop words, removed anywhere in a company name. |
      | placeholder_domains | Domains that are entered when the real one is unknown. |
      | placeholders | Values that count as empty, without spaces and punctuation. |
      | public_domains | Domains at which anyone can have a mailbox or a profile. |
      | role_mailboxes | Local parts of non-personal addresses, without punctuation and digits. |
      | street_words | Regex: street types, directions and articles, removed from a street name. |
      | titles | Regex: honorifics and degrees, removed from a person's name. |
      | trailing_legal_forms | Regex: legal forms that are also words or initials, removed only at the end of a name. |
    config:
      enabled: &identity_enabled "{{ (var('sync_contracts_identity_sources', []) | length > 0) | as_bool }}"
    columns:
      - {name: list_name, description: The list.}
      - name: word
        description: >-
          One entry. In a regex list it is a pattern for whole words, such as `l ?l ?c`.
          It cannot be empty or `null`, which dbt loads as NULL.

  - name: sync_ref_match_aliases
    description: The spellings that the matcher replaces with a standard form.
    config:
      enabled: *identity_enabled
    columns:
      - name: list_name
        description: >-
          country_codes (ISO 3166 alpha-3), country_names, or nicknames (English short forms of exactly one first name).
      - {name: alias, description: "The spelling, in lower case and without accents, spaces or punctuation."}
      - {name: standard, description: "The ISO 3166 alpha-2 code, or the full first name."}
