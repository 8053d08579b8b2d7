macros:
  - name: readback
    description: >-
      A complete model that compares a destination with its expected state. It also takes each
      option of the readback command by name, as docs/readback.md lists them. Add the model to the var
      sync_contracts_readbacks.
    arguments:
      - {name: flow_id, type: string, description: "The flow, as the contracts name it, or none to compare strings."}
      - {name: expected, type: relation, description: "The key and the owned fields, with their expected values."}
      - {name: destination, type: relation, description: The destination's records.}
      - {name: key, type: string, description: The column that identifies a record.}
