{#
    Describes a table that a loader or a CRM export wrote:

    relation, label  the relation, and its name in messages
    columns          its columns by normalized header. Each key of a JSON column adds one
    loaders          the loaders whose columns it has
    json_columns     the JSON columns that were expanded
#}
{% macro describe_table(relation) %}
    {% set table = {
        'relation': relation, 'label': sync_contracts.get_relation_label(relation), 'columns': {}, 'loaders': [], 'json_columns': [],
        'names_by_normalized_name': {}, 'names_by_property': {},
    } %}
    {% do sync_contracts._add_columns(table, sync_contracts.get_columns(relation)) %}
    {% if 'dlt' in table.loaders %}{% do sync_contracts._merge_variant_columns(table) %}{% endif %}
    {% if sync_contracts.is_building() %}
        {% do sync_contracts._expand_json_column(table, '_airbyte_data', '') %}
        {#- A table that has property columns too repeats them in its JSON column. #}
        {% if not table.names_by_property %}{% do sync_contracts._expand_json_column(table, 'properties', 'properties__') %}{% endif %}
    {% endif %}
    {{ return(table) }}
{% endmacro %}

{# Returns the describe_column result for `name`, which is a key of `table.columns`. #}
{% macro get_table_column(table, name) %}
    {% set column = table.columns[name] %}
    {{ return(column if column is mapping else sync_contracts.describe_column(column)) }}
{% endmacro %}

{% macro _add_columns(table, columns) %}
    {% do table.columns.update(columns) %}
    {% for name in columns %}
        {% do table.names_by_normalized_name.setdefault(name.replace('_', ''), []).append(name) %}
        {% if name.startswith(('property_', 'properties_')) %}
            {% do table.names_by_property.setdefault(sync_contracts.strip_property_prefix(name).replace('_', ''), []).append(name) %}
        {% elif name.startswith('_') and sync_contracts.get_column_loader(name) not in table.loaders + [none] %}
            {% do table.loaders.append(sync_contracts.get_column_loader(name)) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# dlt leaves the column `x` null where a value has another type, and stores that value in `x__v_TYPE`. #}
{% macro _merge_variant_columns(table) %}
    {% for name in table.columns | list if '__v_' in name %}
        {% set base_name, type = name.rsplit('__v_', 1) %}
        {% if base_name in table.columns and type in ('text', 'double', 'bigint', 'decimal', 'bool', 'timestamp', 'date', 'time', 'json') %}
            {% set base_column = sync_contracts.get_table_column(table, base_name) %}
            {% set variant_column = sync_contracts.get_table_column(table, name) %}
            {% do table.columns.update({base_name: {
                'name': base_name, 'header': base_column.header, 'dtype': 'text', 'family': 'text',
                'sql': "coalesce(nullif(" ~ sync_contracts.cast_column_to_string(variant_column) ~ ", ''), " ~ sync_contracts.cast_column_to_string(base_column) ~ ')',
            }}) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# Adds a column for each key of the JSON objects in the column `name`. A column with no JSON object is an ordinary field. #}
{% macro _expand_json_column(table, name, prefix) %}
    {% if name not in table.columns %}{{ return(none) }}{% endif %}
    {% set column = sync_contracts.get_table_column(table, name) %}
    {% set object_sql = sync_contracts.try_parse_json_object(column) %}
    {% set object_count, value_count = run_query(
        'select count(' ~ object_sql ~ '), count(' ~ sync_contracts.trim_to_null(column.sql) ~ ') from ' ~ table.relation
    ).rows[0] %}
    {% if object_count == 0 %}{{ return(none) }}{% endif %}
    {% if object_count < value_count %}
        {{ sync_contracts.raise_error(
            table.label ~ ': the column ' ~ name ~ ' is not a JSON object in ' ~ (value_count - object_count) ~ ' of its rows. Export the table again.'
        ) }}
    {% endif %}
    {% set columns = {} %}
    {% for key in run_query(sync_contracts.select_json_keys(object_sql, table.relation)).rows | map(attribute=0) | sort(case_sensitive=true) %}
        {% set header = prefix ~ sync_contracts.normalize_header(key) %}
        {% if header not in table.columns %}
            {% do columns.update({header: {
                'name': header, 'header': key, 'sql': sync_contracts.extract_json_text(object_sql, key), 'dtype': 'text', 'family': 'text',
            }}) %}
        {% endif %}
    {% endfor %}
    {% do sync_contracts._add_columns(table, columns) %}
    {% do table.json_columns.append(name) %}
{% endmacro %}
