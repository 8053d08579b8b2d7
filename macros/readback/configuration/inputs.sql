{# Returns describe_table's result for one input, with `key`: the column of the first of `key_names` that it has. #}
{% macro describe_input(relation, contract, key_names, is_key_required=true) %}
    {% if relation is string %}
        {{ sync_contracts.raise_error('A read-back takes ref() or source(), not SQL or a name. Put the query in a model of its own.') }}
    {% endif %}
    {% set table = sync_contracts.describe_table(relation) %}
    {% do table.update({'listed': contract.listed, 'key': none}) %}
    {% for name in key_names if not table.key %}{% do table.update({'key': sync_contracts.find_input_column(table, name)}) %}{% endfor %}
    {% if is_key_required and not table.key %}{% do sync_contracts.require_input_column(table, key_names[0], 'the key') %}{% endif %}
    {{ return(table) }}
{% endmacro %}

{#
    Returns describe_input's result for an export of the destination, with:

    id            the column `dest_id`, or none
    version_id    the column that groups the versions of a record: `id`, else the CRM's ID column in a table that has versions
    owned_names   the columns of owned fields
    markers       see find_marker_columns
#}
{% macro describe_export(relation, contract, key_names, dest_id, owned_fields, is_key_required=true) %}
    {% set table = sync_contracts.describe_input(relation, contract, key_names, is_key_required) %}
    {% set owned_names = [] %}
    {% for name in owned_fields %}{% do owned_names.append((sync_contracts.find_input_column(table, name) or {}).get('name')) %}{% endfor %}
    {% set markers = sync_contracts.find_marker_columns(table, owned_names) %}
    {% set id = dest_id and sync_contracts.require_input_column(table, dest_id, 'the record ID') %}
    {% set has_versions = table.loaders or markers.modified_at %}
    {#- Other objects have flags called is_converted too. #}
    {% if not (markers.converted_id or contract.get('destination_object') in ('lead', 'leads')) %}
        {% do markers.update({'converted_flag': []}) %}
    {% endif %}
    {% do table.update({
        'id': id, 'version_id': id or (has_versions and markers.record_id and markers.record_id[0]) or none,
        'owned_names': owned_names, 'markers': markers, 'has_repeated_ids': false,
    }) %}
    {{ return(table) }}
{% endmacro %}

{# find_column, with the field's export_header as its alias. #}
{% macro find_input_column(table, name) %}
    {{ return(sync_contracts.find_column(table, name, table.listed.get(sync_contracts.normalize_column_name(name), {}).get('export_header'))) }}
{% endmacro %}

{% macro require_input_column(table, name, role) %}
    {{ return(sync_contracts.find_input_column(table, name) or sync_contracts.require_column(table, name, role)) }}
{% endmacro %}

{# Returns the names of the columns of `table`, without any whose header is repeated in a file: reading one raises. #}
{% macro list_readable_columns(table) %}
    {% set names = [] %}
    {% for name in table.columns if '__repeat_' not in name and name ~ '__repeat_1' not in table.columns %}{% do names.append(name) %}{% endfor %}
    {{ return(names) }}
{% endmacro %}

{# SQL for the `from` clause of an input. dbt loads the empty rows of a seed, which are not records. #}
{% macro render_input_rows(table) -%}
    {{ table.relation }}
    {%- if table.label.endswith('.csv') %}
    {%- set texts = [] %}
    {%- for name in table.columns %}{% do texts.append(sync_contracts.cast_to_string(sync_contracts.get_table_column(table, name).sql)) %}{% endfor %}
    where {{ sync_contracts.trim_text("concat_ws('', " ~ texts | join(', ') ~ ')') }} != ''
    {%- endif %}
{%- endmacro %}

{# SQL for a key as it is matched: exactly as written, or null if it is blank. Under email_keys an address is lower-cased. #}
{% macro render_key(pipeline, column) -%}
    {%- set text = sync_contracts.cast_column_to_string(column) -%}
    {%- if pipeline.email_keys -%}
        case when position('@' in {{ text }}) > 0 then lower({{ text }}) else {{ sync_contracts.nullif_blank(text) }} end
    {%- else -%}
        {{ sync_contracts.nullif_blank(text) }}
    {%- endif -%}
{%- endmacro %}

{# A field's select-list items for one input, each followed by a comma. They keep their type, because most are never needed as text. #}
{% macro render_field_columns(field, table_name) -%}
    {{ field[table_name].sql }} as value_{{ field.position }},
    {%- if table_name in field.get('unit_columns', {}) %}
    {{ sync_contracts.cast_column_to_string(field.unit_columns[table_name]) }} as unit_{{ field.position }},
    {%- endif %}
{%- endmacro %}
