{# Returns the names of the fields to compare. The key is not one of them. #}
{% macro get_compared_field_names(contract, expected, selected_names, dest_key) %}
    {% set names, omitted_names = [], [] %}
    {% set default_names = contract.owned | list if contract.has_map else sync_contracts._list_physical_columns(expected) %}
    {% for written in selected_names + default_names %}
        {% set name = sync_contracts.normalize_header(written) %}
        {% if contract.has_map and name not in contract.owned %}
            {{ sync_contracts.raise_error('The field map does not give ' ~ written ~ ' to the flow ' ~ contract.flow_id ~ '. Add it there, or leave it out.') }}
        {% endif %}
        {% set column = sync_contracts.find_input_column(expected, name) %}
        {% set is_key = column.name == expected.key.name if column
            else sync_contracts.normalize_column_name(name) == sync_contracts.normalize_column_name(dest_key or '') %}
        {% set is_change_time = not (selected_names or contract.has_map) and expected.changed_at and name == expected.changed_at.name %}
        {% if not (is_key or is_change_time or name in names) %}
            {% do (omitted_names if selected_names and loop.index > selected_names | length else names).append(name) %}
        {% endif %}
    {% endfor %}
    {% for name in omitted_names if contract.has_map %}
        {% for rule_id in ('R4', 'R5') %}
            {% do sync_contracts.add_unchecked(
                contract.unchecked, rule_id, sync_contracts.format_option_name('fields') ~ ' omits it.', contract.owned[name].destination_field_as_written
            ) %}
        {% endfor %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{% macro _list_physical_columns(table) %}
    {% set names = [] %}
    {% for name, column in table.columns.items() if column is not mapping and '__repeat_' not in name %}{% do names.append(name) %}{% endfor %}
    {{ return(names) }}
{% endmacro %}

{#
    Returns a field as the stages and its type's macros read it. `row` is its row of the field map,
    and `columns` its column in each input. A field with an `error` has no type, and its values are not compared.
#}
{% macro describe_field(pipeline, row, position, columns) %}
    {% set name, system = row.destination_field_as_written, pipeline.contract.destination_system %}
    {% set type = 'email' if row.type == 'string' and sync_contracts._is_lowercased_by_crm(pipeline, name) else row.type %}
    {% set definition = sync_contracts.get_field_type(type) if type else {} %}
    {% set field = dict(
        columns,
        position=position,
        name=name,
        row=row,
        type=type,
        is_owned='expected' in columns,
        is_mapped='flow_id' in row,
        is_personal=sync_contracts.is_personal_column(pipeline.contract, name)
            or (name == 'name' and pipeline.hides_keys and not pipeline.contract.has_map),
        is_salesforce='salesforce' in system,
        max_length=none if row.get('max_length') is none else row.max_length | int,
        allowed=(row.get('allowed_values') or '').split('|') | map('trim') | select | list,
    ) %}
    {% set error = 'The field map gives it no single valid type.' if not type
        else sync_contracts[definition.configure](field, row) if 'configure' in definition else none %}
    {% do field.update({
        'error': error,
        'type': none if error else type,
        'definition': {} if error else definition,
        'format_kind': none if error else definition.get('format_kind'),
    }) %}
    {% do field.update({'formats': {
        'expected': sync_contracts._get_initial_format(pipeline, field, 'expected' if field.is_owned else 'baseline'),
        'actual': sync_contracts._get_initial_format(pipeline, field, 'destination'),
    }}) %}
    {% do field.update({'has_format_conflict': field.formats.values() | selectattr('option') | list | length == 2 and sync_contracts.has_format_conflict(field)}) %}
    {{ return(field) }}
{% endmacro %}

{# Salesforce lowercases its standard email fields. HubSpot lowercases a contact's `email`, which only a plan takes into account. #}
{% macro _is_lowercased_by_crm(pipeline, name) %}
    {% set system = pipeline.contract.destination_system %}
    {{ return(
        ('salesforce' in system and name | lower in ('email', 'personemail', 'suppliedemail', 'contactemail', 'senderemail'))
        or ('hubspot' in system and pipeline.is_plan and name | lower == 'email')
    ) }}
{% endmacro %}

{# Returns a format before any evidence is read; see detect_formats. A typed column is cast to text with a point. #}
{% macro _get_initial_format(pipeline, field, table_name) %}
    {% set is_text = field[table_name].family in ('text', 'other') %}
    {% set is_number = field.format_kind == 'decimal_mark' %}
    {% set option_name = 'expected_decimal_mark' if is_number and table_name == 'expected' else field.format_kind %}
    {% set option = pipeline[option_name] if option_name and is_text else none %}
    {{ return({
        'is_text': is_text, 'option': option, 'value': option or ('.' if is_number and not is_text else none),
        'is_point_ambiguous': false, 'is_uncertain': false,
    }) }}
{% endmacro %}
