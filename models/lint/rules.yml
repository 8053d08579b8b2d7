models:
  - name: int_sync__invalid_cells
    description: >-
      Every contract cell that is invalid, or is required and blank.
    columns:
      - {name: file, description: The contract file.}
      - {name: row_id, description: The row in that file's staging model.}
      - {name: flow_id, description: The row's flow.}
      - {name: subject, description: The row's subject in findings.}
      - {name: column_name, description: The cell's column.}
      - {name: kind, description: The column's value type.}
      - {name: cell, description: "The raw text, in lower case; null if blank."}
      - {name: expected, description: "A description of the column's valid values."}

  - name: int_sync__flow_cases
    description: >-
      One row for each flow and test case. It has no rows without a test plan.
    columns:
      - {name: row_id, description: The flow's row in stg_sync__flows.}
      - {name: flow_id, description: The flow.}
      - {name: test_case, description: The case.}
      - {name: required, description: Whether the contract requires the case.}
      - {name: has_run, description: Whether a test of the case has a status other than planned or blocked.}
      - {name: has_passed, description: Whether a test of it has passed.}

  - name: int_sync__flow_facts
    description: >-
      The vendor facts that apply to each flow, with one column for each fact. sync_ref_vendor_facts lists them.
    columns:
      - {name: row_id, description: The flow's row in stg_sync__flows.}
      - {name: max_unique_keys, description: The maximum number of unique keys on one object.}
      - {name: max_batch_size, description: The maximum number of records in one call.}
      - {name: max_bulk_batch_size, description: The maximum number of records in one bulk API job.}
      - {name: max_calls_per_minute, description: The rate limit per minute.}
      - {name: max_calls_per_day, description: The rate limit per day.}
      - {name: retired_api_version, description: The highest retired version.}
      - {name: next_retired_api_version, description: The highest version in the next retirement.}
      - {name: api_version_months, description: "The support period of a dated version, in months."}
      - {name: next_retirement_on, description: The date of the next retirement.}
      - {name: api_version_ends_on, description: "When support ends for the flow's numbered version, such as HubSpot's v3."}
      - {name: ids_ignore_case, description: Whether the destination ignores case in IDs.}
      - {name: removal_trap, description: The known failure mode of the tool's removals.}
      - {name: blanks, description: Whether blanks are sent or ignored.}
      - {name: unknown_blanks_reason, description: The reason to give when blanks is null.}

  - name: int_sync__lint_checks
    description: >-
      For each lint rule and flow, the number of rows in scope and the number skipped.
    columns:
      - {name: rule_id, description: The rule.}
      - {name: flow_id, description: The flow.}
      - {name: is_applicable, description: False if the rule cannot fire for the flow.}
      - {name: row_count, description: The rows in the rule's scope.}
      - {name: skipped, description: The rows not examined because of a missing file or an invalid cell.}
      - {name: reason, description: "The missing file, or blank or invalid cell, that prevents a PASS."}

  - name: sync_lint_results
    description: The findings and checks of every contract rule, as result rows.
