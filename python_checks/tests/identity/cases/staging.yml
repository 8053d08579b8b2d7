# scenarios.py explains this format.
- name: an older version never replaces a newer one
  runs:
    - records: {crm/a: {city: Newer}}
    - records: {crm/a: {city: Older, updated_at: "2026-02-27"}}
      values: {crm/a: {city: Newer crm/a}}

- name: a change with an equal updated_at is staged
  runs:
    - records: {crm/a: {city: First, updated_at: "2026-03-02"}}
    - records: {crm/a: {city: Second, updated_at: "2026-03-02"}}
      values: {crm/a: {city: Second crm/a}}

- name: rows far below the watermark are staged
  runs:
    - records: {crm/a: {city: First, updated_at: "2020-01-01"}, crm/c: {city: First, updated_at: "2020-01-01", loaded_at: "2020-01-02"}}
    - records:
        crm/a: {city: Second, updated_at: "2020-01-02"}
        crm/b: {city: Late, updated_at: "2019-01-01"}
        crm/c: {city: Reloaded, updated_at: "2020-01-01", loaded_at: "2020-01-03"}
      values: {crm/a: {city: Second crm/a}, crm/b: {city: Late crm/b}, crm/c: {city: Reloaded crm/c}}

- name: a future updated_at does not advance the watermark
  runs:
    - records: {crm/a: {updated_at: "2999-01-01"}}
      map: {crm/a: crm/a anchor}

- name: an absent record is not deleted
  runs:
    - records: {crm/a: }
    - map: {crm/a: crm/a anchor}

- name: the newer row of a duplicate ID is staged
  runs:
    - records: {crm/a: [{city: Newer}, {city: Older, updated_at: "2026-02-01"}]}
      values: {crm/a: {city: Newer crm/a}}
      findings: [IR03 DUPLICATE_ID]

- name: conflicting rows with equal ID and updated_at are not staged
  runs:
    - records: {crm/a: {city: Kept}}
      findings: []
    - records: {crm/a: [{city: One}, {is_deleted: "true"}], crm/b: [{city: One}, {city: Other}]}
      map: {crm/a: crm/a anchor}
      values: {crm/a: {city: Kept crm/a}}
      findings: [IR03 DUPLICATE_ID, IR03 DUPLICATE_ID]

- name: key separators in a source ID are escaped
  runs:
    - records: {"crm/a|b": , "crm/a%7Cb": , "crm/o'b\\": }
      map: {"crm/a|b": "crm/a|b anchor", "crm/a%7Cb": "crm/a%7Cb anchor", "crm/o'b\\": "crm/o'b\\ anchor"}

- name: a placeholder in merged_into is not a merge
  runs:
    - records: {crm/a: {merged_into: "NULL"}, crm/b: {merged_into: 000000000000000AAA}, crm/c: {merged_into: $c}}
      live: [crm/a, crm/b, crm/c]

- name: a null updated_at sorts before any timestamp
  runs:
    - records: {crm/a: {city: Newer}, crm/b: {city: Undated, updated_at: "", loaded_at: "2026-03-02"}}
    - records: {crm/a: {city: Undated, updated_at: ""}, crm/b: {city: Dated, loaded_at: "2026-03-01"}}
      values: &dated {crm/a: {city: Newer crm/a}, crm/b: {city: Dated crm/b}}
    - records: {crm/a: {city: Older, updated_at: "2025-01-01"}, crm/b: {city: Unloaded, updated_at: "2026-03-02"}}
      values: *dated

- name: the row of the later run is staged when updated_at is null
  runs:
    - records: {crm/a: {city: First, updated_at: ""}}
    - records: {crm/a: {city: Second, updated_at: ""}}
      values: {crm/a: {city: Second crm/a}}

- name: a deletion or merge applies with a null updated_at
  runs:
    - records: {crm/a: , crm/b: , crm/c: , crm/d: [{city: Dated}, {is_deleted: "true", updated_at: ""}]}
      live: [crm/a, crm/b, crm/c]
    - records: {crm/a: {is_deleted: "true", updated_at: ""}, crm/b: {merged_into: $c, updated_at: ""}}
      live: [crm/c]
