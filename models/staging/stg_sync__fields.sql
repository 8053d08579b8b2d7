select
    row_id,
    {{ sync_contracts.get_contract_cell('flow_id') }} as flow_id,
    {{ sync_contracts.get_contract_cell('destination_system') }} as destination_system,
    {{ sync_contracts.get_contract_cell('destination_object') }} as destination_object,
    {{ sync_contracts.get_contract_cell('destination_field') }} as destination_field,
    {{ sync_contracts.get_contract_cell('source_field') }} as source_field,
    {{ sync_contracts.get_contract_cell('owner') }} as owner,
    {{ sync_contracts.get_contract_cell('writer') }} as writer,
    {{ sync_contracts.get_contract_cell('direction') }} as direction,
    {{ sync_contracts.get_contract_cell('conflict_rule') }} as conflict_rule,
    {{ sync_contracts.get_contract_cell('blank_policy') }} as blank_policy,
    {{ sync_contracts.get_contract_cell('type') }} as type,
    {{ sync_contracts.get_contract_cell('allowed_values') }} as allowed_values,
    {{ sync_contracts.get_contract_cell('unit_or_currency') }} as unit_or_currency,
    {{ sync_contracts.get_contract_cell('decision_driving', 'boolean') }} as decision_driving,
    {{ sync_contracts.get_contract_cell('pii', 'boolean') }} as pii,
    nullif({{ sync_contracts.get_contract_cell('other_writers') }}, 'none') as other_writers,
    {{ sync_contracts.get_contract_cell('notes') }} as notes,
    {{ sync_contracts.get_contract_cell('export_header') }} as export_header,
    {{ sync_contracts.get_contract_cell('scale', 'integer') }} as scale,
    {{ sync_contracts.get_contract_cell('max_length', 'integer') }} as max_length,
    {{ sync_contracts.get_contract_cell('value_labels') }} as value_labels,
    {{ sync_contracts.get_contract_cell('version_field') }} as version_field,
    {{ sync_contracts.get_contract_cell('max_change_percent', 'number') }} as max_change_percent,
    {{ sync_contracts.get_contract_cell('destination_field', 'written') }} as destination_field_as_written,
    {{ sync_contracts.get_contract_cell('conflict_rule', 'written') }} as conflict_rule_as_written,
    coalesce({{ sync_contracts.get_contract_cell('destination_system') }}, '?')
    || '.' || coalesce({{ sync_contracts.get_contract_cell('destination_object') }}, '?')
    || '.' || coalesce({{ sync_contracts.get_contract_cell('destination_field') }}, '?') as field_path
from {{ ref('sync_contracts', 'stg_sync__field_cells') }}
group by row_id
