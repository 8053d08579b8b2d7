{# Returns the owned fields `names`, and adds whatever cannot be checked about them to `pipeline.unchecked`. #}
{% macro describe_owned_fields(pipeline, names) %}
    {% set fields, unchecked = [], pipeline.unchecked %}
    {% for name in names %}
        {% set row = pipeline.contract.owned.get(name) or {'type': 'string', 'blank_policy': 'unmapped', 'destination_field_as_written': name} %}
        {% set is_preserved = row.blank_policy not in ('clear', 'unmapped', none) %}
        {% set field = sync_contracts.describe_field(pipeline, row, loop.index, {
            'expected': sync_contracts.require_expected_column(pipeline.expected, row, 'an owned field'),
            'destination': sync_contracts.require_input_column(pipeline.destination, row.destination_field_as_written, 'an owned field'),
            'baseline': is_preserved and pipeline.baseline and sync_contracts.find_input_column(pipeline.baseline, row.destination_field_as_written),
        }) %}
        {% do field.update({'policy': row.blank_policy, 'is_preserved': is_preserved}) %}
        {% do sync_contracts._raise_if_header_is_ambiguous(pipeline.destination, row) %}
        {% if field.error %}{% do sync_contracts.add_unchecked(unchecked, 'R4', field.error, field.name, is_partial=true) %}{% endif %}
        {% if not field.policy %}
            {% do sync_contracts.add_unchecked(unchecked, 'R5', 'The field map gives it no single valid blank_policy.', field.name, is_partial=true) %}
        {% elif is_preserved and pipeline.baseline and not field.baseline %}
            {% do sync_contracts.add_unchecked(unchecked, 'R5', 'The baseline lacks this field, so a wiped value cannot be seen.', field.name, 'BLANK_OVERWRITE') %}
        {% endif %}
        {% if field.type and field.get('unit_column_name') %}{% do sync_contracts._add_unit_columns(pipeline, field) %}{% endif %}
        {% do fields.append(field) %}
    {% endfor %}
    {% if not pipeline.baseline and fields | selectattr('is_preserved') | list %}
        {% do sync_contracts.add_unchecked(unchecked, 'R5', 'No baseline was given, so a wiped value cannot be seen.', code='BLANK_OVERWRITE') %}
    {% endif %}
    {{ return(fields) }}
{% endmacro %}

{# Returns the expected state's column for a row of the field map: by its destination_field, or else its source_field. #}
{% macro require_expected_column(expected, row, role) %}
    {% set name = row.destination_field_as_written %}
    {{ return(
        sync_contracts.find_input_column(expected, name)
        or (row.get('source_field') and sync_contracts.find_column(expected, row.source_field))
        or sync_contracts.require_column(expected, name, role)
    ) }}
{% endmacro %}

{# One field's label may be another field's name, so neither column can be preferred. #}
{% macro _raise_if_header_is_ambiguous(table, row) %}
    {% set name, label = sync_contracts.normalize_header(row.destination_field_as_written), sync_contracts.normalize_header(row.get('export_header') or '') %}
    {% if name != label and name in table.columns and label in table.columns %}
        {{ sync_contracts.raise_error(table.label ~ ' has both ' ~ name ~ ' and its export_header, ' ~ label ~ '. Leave out the column that is another field.') }}
    {% endif %}
{% endmacro %}

{% macro _add_unit_columns(pipeline, field) %}
    {% set name = field.unit_column_name %}
    {% set expected, destination = sync_contracts.find_input_column(pipeline.expected, name), sync_contracts.find_input_column(pipeline.destination, name) %}
    {% if expected and destination %}
        {% do field.update({'unit_columns': {'expected': expected, 'destination': destination}, 'currency': none}) %}
    {% elif not field.currency and (expected or destination or 'curr' in name | lower) %}
        {% do sync_contracts.add_unchecked(
            pipeline.unchecked, 'R4', 'Its amounts were compared but not their currency, since ' ~ name ~ ' is not a column of both inputs.',
            field.name, is_partial=true,
        ) %}
    {% endif %}
{% endmacro %}
