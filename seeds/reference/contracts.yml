seeds:
  - name: sync_ref_columns
    description: >-
      Every column of every contract seed, in the order of the templates.
    columns:
      - {name: file, description: The seed.}
      - {name: column_name, description: The column.}
      - {name: in_header, description: Whether the header must hold it.}
      - {name: required, description: "Whether a cell may not be blank: yes, no, or when_written for rows that the flow writes."}
      - {name: kind, description: "How a cell is read: text, name, list, yes_no, number, positive_number or whole_number."}
      - {name: allowed_values, description: "A list's values, joined by vertical bars. Blank for the field map's type, whose values are the types in macros/types."}
      - {name: description, description: What it means.}

  - name: sync_ref_vendor_facts
    description: >-
      Vendors' limits and habits. A row of the user's vendor_facts seed replaces the row with the
      same fact, tool and system.
    columns:
      - {name: fact, description: "What is stated, such as max_batch_size."}
      - {name: tool, description: Text that the flow's tool must contain; blank for any.}
      - {name: system, description: Text that the flow's destination must contain; blank for any.}
      - {name: value, description: The figure or statement.}
      - {name: note, description: What it applies to.}
      - {name: source, description: The vendor's page on the subject.}
      - {name: confirmed_on, description: When it was held against a copy or a quotation of the vendor's docs; blank if it could not be.}

  - name: sync_ref_currencies
    description: >-
      The ISO 4217 codes, from Debian's iso-codes, with ZWG and XCG from the Unicode CLDR.
    columns:
      - {name: code, description: The three letters.}
