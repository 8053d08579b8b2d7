macros:
  - name: are_names_compatible
    description: >-
      Whether two normalized names can belong to one person: they differ only in word order or spacing,
      in a missing middle name or in an initial, or one is only the first or last name.
      False if their middle names conflict, or if either is null.
    arguments:
      - {name: left_name, type: string, description: A SQL expression for a normalized name.}
      - {name: right_name, type: string, description: A SQL expression for the other normalized name.}
