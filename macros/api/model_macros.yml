macros:
  - name: field_history
    description: >-
      A select that converts any loader's HubSpot property history or Salesforce field history to
      the columns that the writer audit reads. Union them in a model called sync_field_history.
    arguments:
      - {name: relation, type: relation, description: The history table.}
      - {name: object, type: string, description: "The object, if no column such as company_id implies it."}
      - {name: system, type: string, description: "The system's name in the inventory, if it has two of one vendor."}

  - name: effective_value
    description: The override while it is active, and otherwise the calculated value.
    arguments:
      - {name: calculated, type: string, description: SQL for the value that the integration writes.}
      - {name: override, type: string, description: SQL for the manually entered value.}
      - {name: expires_on, type: string, description: "SQL for the override's last day, in UTC."}

  - name: write_plan
    description: >-
      A complete model: the writes that a flow's contract allows, with one action for each key. It takes
      every argument of readback. Put the model's name in the var sync_contracts_write_plans.
    arguments:
      - {name: flow_id, type: string, description: "The flow, as the inventory and the field map name it."}
      - {name: expected, type: relation, description: "The key and the owned fields, with their expected values."}
      - {name: destination, type: relation, description: An export of the destination.}
      - {name: key, type: string, description: The column that identifies a record.}
      - {name: results, type: relation, description: "The results of earlier loads: sf__Id, sf__Error or id, and the key unless they are a delete job's."}

  - name: hubspot_date
    description: A date or time in HubSpot's YYYY-MM-DD format. Null if it is invalid or ambiguous.
    arguments:
      - {name: value, type: string, description: "SQL for a date, a timestamp or text."}
      - {name: time_zone, type: string, description: "The time zone in which a timestamp is converted to a date. The default is UTC."}
      - {name: date_order, type: string, description: "dmy or mdy, for dates such as 3/4/2026."}
