{# A select that converts a table in one of get_history_formats to the columns that the writer audit reads. #}
{% macro field_history(relation, object=none, system=none) %}
    {% set table = sync_contracts.describe_table(relation) if relation is not none and execute %}
    {% if not table or not table.columns %}
        {{ return(sync_contracts.select_history_columns({}) ~ ' where false') }}
    {% endif %}
    {% set format = sync_contracts.find_history_columns(table) %}
    {% set markers = sync_contracts.find_marker_columns(table) %}
    {% if not format %}
        {{ sync_contracts.raise_error(
            table.label
            ~ (' contains row versions, which do not record the writer of a field.'
                if markers.active_flag or markers.retired_at else ' is not in a supported field history format.')
            ~ ' Provide the columns record_id, field, value, changed_at and source_type; or HubSpot\'s property, value,'
            ~ ' timestamp and sourceType; or Salesforce\'s Field, NewValue, CreatedDate and CreatedById.'
        ) }}
    {% endif %}
    {% set columns = format.columns %}
    {% if format.name != 'generic' %}
        {% set parents = sync_contracts.find_history_parent_columns(table) %}
        {% if parents | length != 1 %}
            {{ sync_contracts.raise_error(
                table.label ~ ' needs exactly one column with the ID of the changed record, such as company_id or AccountId. It has: '
                ~ (parents | map(attribute='column.header') | join(', ') or 'none') ~ '.'
            ) }}
        {% endif %}
        {% do columns.update({
            'destination_system': sync_contracts.quote_literal(format.name),
            'object': sync_contracts.quote_literal(parents[0].object),
            'record_id': sync_contracts.cast_column_to_string(parents[0].column),
        }) %}
    {% endif %}
    {% if object %}{% do columns.update({'object': sync_contracts.quote_literal(object)}) %}{% endif %}
    {% if system %}{% do columns.update({'destination_system': sync_contracts.quote_literal(system)}) %}{% endif %}
    {% set changes = sync_contracts.select_history_rows(table, columns, markers) %}
    {% if format.name == 'salesforce' %}
        {{ return(sync_contracts.select_salesforce_history(changes, 'old_value' in columns)) }}
    {% endif %}
    {{ return(sync_contracts.select_history_columns({
        'field': "case when field in ('createdate', 'hs_createdate') then 'created' else field end",
        'source_id': 'coalesce(source_id, source_label)',
    } if format.name == 'hubspot' else {}, changes)) }}
{% endmacro %}
