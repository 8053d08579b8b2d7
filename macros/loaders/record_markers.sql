{#
    Returns the columns of `table` for each role in get_loader_conventions. A column whose name is in
    `excluded_names` is a field, and never a marker.
#}
{% macro find_marker_columns(table, excluded_names=[]) %}
    {% set markers = {} %}
    {% for roles in sync_contracts.get_loader_conventions().values() %}
        {% for role, names in roles.items() %}
            {% set columns = markers.setdefault(role, []) %}
            {% for name in names %}
                {% set normalized = sync_contracts.normalize_column_name(name) %}
                {% for column_name in table.names_by_normalized_name.get(normalized ~ 'repeat1', []) if role not in ('record_id', 'json_fields') %}
                    {% do sync_contracts.raise_if_header_repeated(table.relation, table.columns, column_name[:-10]) %}
                {% endfor %}
                {#- Any other property is a custom field, even if it is called `archived`. #}
                {% set is_property = name.startswith('hs_') or name == 'LastModifiedDate' %}
                {% for column_name in table.names_by_normalized_name.get(normalized, []) + (table.names_by_property.get(normalized, []) if is_property else []) %}
                    {% if column_name not in excluded_names %}{% do columns.append(sync_contracts.get_table_column(table, column_name)) %}{% endif %}
                {% endfor %}
            {% endfor %}
        {% endfor %}
    {% endfor %}
    {{ return(markers) }}
{% endmacro %}

{# SQL that is true for a row which marks its record as deleted, and false otherwise. #}
{% macro is_deleted_row(markers) -%}
    coalesce(
        false
        {%- for column in markers.deleted_flag %} or {{ sync_contracts.parse_flag_column(column) }}{% endfor %}
        {%- for column in markers.deleted_at %} or {{ sync_contracts.is_nonblank(sync_contracts.cast_column_to_string(column)) }}{% endfor %},
        false
    )
{%- endmacro %}

{# SQL that is true for a version which the loader has retired, and false otherwise. #}
{% macro is_retired_row(markers) -%}
    coalesce(
        false
        {%- for column in markers.active_flag %} or not {{ sync_contracts.parse_flag_column(column) }}{% endfor %}
        {#- dlt can set the active version to a far-future timestamp instead of null. #}
        {%- for column in markers.retired_at %}
        or {{ sync_contracts.parse_timestamp(sync_contracts.cast_column_to_string(column)) }} < {{ sync_contracts.add_seconds(sync_contracts.get_current_timestamp(), 86400) }}
        {%- endfor %},
        false
    )
{%- endmacro %}

{# Returns SQL expressions that order the versions of one record, most significant first. A greater value is newer. #}
{% macro get_version_order(markers, date_order='null') %}
    {% set expressions = [] %}
    {% for role in ('modified_at', 'load_sequence', 'loaded_at') %}
        {% for column in markers[role] %}
            {% set text = sync_contracts.cast_column_to_string(column) %}
            {% do expressions.append(sync_contracts.parse_number(text, "'.'") if role == 'load_sequence' else sync_contracts.parse_timestamp(text, date_order)) %}
        {% endfor %}
    {% endfor %}
    {{ return(expressions) }}
{% endmacro %}

{# SQL for the record ID in the first of `columns`, or null. A Salesforce report writes an empty reference as 15 zeros. #}
{% macro parse_reference_column(columns) -%}
    {%- set text = sync_contracts.cast_column_to_string(columns[0] if columns else none) -%}
    {%- if columns -%}
        case when {{ text }} != '' and left({{ text }}, 15) != '000000000000000' and not {{ sync_contracts.is_null_like(text) }} then {{ sync_contracts.trim_to_null(text) }} end
    {%- else -%}
        {{ text }}
    {%- endif -%}
{%- endmacro %}

{# A select-list item with one row for each ID in a `merged_ids` column. hs_calculated_merged_vids has ID:TIME pairs. #}
{% macro split_merged_ids(column) -%}
    {{ sync_contracts.split_to_rows("replace(" ~ sync_contracts.regex_replace(sync_contracts.cast_column_to_string(column), ':[0-9]+', '') ~ ", ',', ';')", ';') }}
{%- endmacro %}

{# SQL for a boolean or text column as true, false or null. #}
{% macro parse_flag_column(column) -%}
    {%- set text = sync_contracts.cast_column_to_string(column) -%}
    {%- if column.dtype == 'boolean' -%}
        {{ column.sql }}
    {%- else -%}
        case when {{ text }} in ('false', 'False', 'FALSE') then false when {{ text }} != '' then {{ sync_contracts.parse_boolean(text) }} end
    {%- endif -%}
{%- endmacro %}
