{# Returns the baseline's fields that must not change. Their positions follow those of the owned fields. #}
{% macro describe_watched_fields(pipeline, selected_names) %}
    {% set baseline, fields = pipeline.baseline, [] %}
    {% if not baseline %}{{ return([]) }}{% endif %}

    {% set rows_by_column = {} %}
    {% for row in pipeline.contract.listed.values() %}
        {% do rows_by_column.update({(sync_contracts.find_input_column(baseline, row.destination_field) or {}).get('name'): row}) %}
    {% endfor %}
    {% set excluded_names = baseline.owned_names + [baseline.key, baseline.version_id] | select | map(attribute='name') | list %}

    {% for written in selected_names or baseline.columns | list if selected_names or not (sync_contracts.is_system_column(written) or '__repeat_' in written) %}
        {% set column = sync_contracts.require_input_column(baseline, written, 'to be watched') %}
        {% set row = rows_by_column.get(column.name)
            or {'type': 'string', 'destination_field_as_written': written if selected_names else sync_contracts.strip_property_prefix(column.name)} %}
        {% set name = column.name if row.destination_field_as_written in fields | map(attribute='name') else row.destination_field_as_written %}
        {% set current = sync_contracts.find_input_column(pipeline.destination, column.name)
            or sync_contracts.find_input_column(pipeline.destination, row.destination_field_as_written) %}
        {% if column.name in excluded_names %}
            {% if selected_names %}
                {{ sync_contracts.raise_error(written ~ ' is the key, the record ID or a field that the flow owns, so it cannot be watched.') }}
            {% endif %}
        {% elif not current %}
            {% if selected_names %}{% do sync_contracts.require_input_column(pipeline.destination, written, 'to be watched') %}{% endif %}
            {% do sync_contracts.add_unchecked(pipeline.unchecked, 'R7', 'The baseline has this column, and the destination does not.', name) %}
        {% elif not selected_names and (column.name ~ '__repeat_1' in baseline.columns or current.name ~ '__repeat_1' in pipeline.destination.columns) %}
            {% do sync_contracts.add_unchecked(pipeline.unchecked, 'R7', 'Several columns have this header.', name) %}
        {% else %}
            {% set position = pipeline.fields | length + fields | length + 1 %}
            {% set field = sync_contracts.describe_field(pipeline, row, position, {'baseline': column, 'destination': current}) %}
            {% if field.error %}
                {% do sync_contracts.add_unchecked(pipeline.unchecked, 'R7', field.error, name) %}
            {% else %}
                {% do fields.append(dict(field, name=name, policy=none, is_personal=field.is_personal or not field.is_mapped)) %}
            {% endif %}
        {% endif %}
        {% do excluded_names.append(column.name) %}
    {% endfor %}
    {{ return(fields) }}
{% endmacro %}
