{# Returns configure_readback's pipeline with `written_fields`. It raises for a contract that does not define how a field is written. #}
{% macro configure_plan(flow_id, expected, destination, key, arguments) %}
    {#- A baseline changes no write. #}
    {% set pipeline = sync_contracts.configure_readback(flow_id, expected, destination, key, **dict(arguments, baseline=none, watch=none, is_plan=true)) %}
    {% if not pipeline %}{{ return(none) }}{% endif %}
    {% if not (pipeline.contract.has_map and pipeline.flow) %}
        {{ sync_contracts.raise_error('flow_id ' ~ flow_id ~ ' is missing from the inventory or the field map. Add it to both before planning.') }}
    {% endif %}
    {% for name in sync_contracts.get_crosswalk_scope_columns().values() if not pipeline.flow[name] %}
        {{ sync_contracts.raise_error('The inventory has a blank or conflicting ' ~ name ~ ' for flow_id ' ~ flow_id ~ '. Set one value, and run the plan again.') }}
    {% endfor %}
    {% for table in (pipeline.expected, pipeline.destination, pipeline.absent) if table %}
        {% do sync_contracts.raise_if_type_guessed(table.relation, table.key) %}
    {% endfor %}
    {% do pipeline.update({'is_key_a_label': ' ' in (arguments.get('dest_key') or key) | trim, 'written_fields': pipeline.fields | list}) %}
    {% for field in pipeline.written_fields %}{% do sync_contracts._configure_written_field(pipeline, field) %}{% endfor %}
    {{ return(pipeline) }}
{% endmacro %}

{% macro _configure_written_field(pipeline, field) %}
    {% set row, source_system = field.row, pipeline.flow.source_system %}
    {% set is_versioned = row.conflict_rule in ('version', 'effective_time') %}
    {% if field.error %}
        {% set error = field.error %}
    {% elif not field.policy or not row.conflict_rule %}
        {% set error = 'Its ' ~ ('conflict_rule' if field.policy else 'blank_policy') ~ ' is blank, invalid or conflicting. Set one valid value in the field map.' %}
    {% elif is_versioned and not row.version_field %}
        {% set error = 'Its conflict_rule is ' ~ row.conflict_rule ~ ' and its version_field is blank. Set version_field in the field map.' %}
    {% elif 'max_change_percent' in row.invalid_columns %}
        {% set error = 'Its max_change_percent is not a number from 0 to 100. Correct it in the field map.' %}
    {% endif %}
    {% if error %}{{ sync_contracts.raise_error('Cannot plan writes to the field ' ~ field.name ~ '. ' ~ error) }}{% endif %}
    {% set written_names = pipeline.written_fields | map(attribute='destination.name') | list %}
    {% do field.update({
        'is_owned_by_source': row.owner and (row.owner in source_system or source_system in row.owner),
        'writes_unit_column': field.unit_columns and field.unit_columns.destination.name in written_names,
    }) %}
    {% if is_versioned %}{% do sync_contracts._add_version_field(pipeline, row) %}{% endif %}
{% endmacro %}

{# A version field that the flow does not own is compared like any other, and never written. #}
{% macro _add_version_field(pipeline, row) %}
    {% set role = "the field map's version_field" %}
    {% set column = sync_contracts.require_input_column(pipeline.destination, row.version_field, role) %}
    {% for field in pipeline.fields if field.destination.name == column.name %}
        {% do field.update({'is_version': true}) %}
        {{ return(none) }}
    {% endfor %}
    {% set version_row = pipeline.contract.listed.get(sync_contracts.normalize_column_name(row.version_field)) or {
        'type': 'datetime' if row.conflict_rule == 'effective_time' else 'string', 'destination_field_as_written': row.version_field,
    } %}
    {% set field = sync_contracts.describe_field(pipeline, dict(version_row, allowed_values=none), pipeline.fields | length + 1, {
        'expected': sync_contracts.require_expected_column(pipeline.expected, version_row, role), 'destination': column,
    }) %}
    {% do pipeline.fields.append(dict(field, is_version=true, is_version_only=true, policy='preserve')) %}
{% endmacro %}
