{#
    Returns a column's normalized `name`, its quoted name as `sql`, its `header`, `dtype` and type `family`. Two columns
    of one dtype can be compared without a cast, unless their family is 'other'.
#}
{% macro describe_column(column) %}
    {% set dtype = column.dtype | lower %}
    {% set base = dtype.split('(')[0] | trim %}
    {% if base in ('text', 'varchar', 'character varying', 'string') %}
        {% set family = 'text' %}
    {% elif base in ('double', 'double precision', 'float', 'real') %}
        {% set family = 'float' %}
    {% elif base in ('tinyint', 'smallint', 'int', 'integer', 'bigint', 'hugeint', 'ubigint', 'decimal', 'numeric') %}
        {% set family = 'number' %}
    {% elif base == ('timestamp' if target.type == 'spark' else 'timestamp with time zone') %}
        {% set family = 'instant' %}
    {% elif base in ('boolean', 'date', 'timestamp', 'timestamp without time zone', 'timestamp_ntz', 'uuid') %}
        {% set family = 'plain' %}
    {% else %}
        {% set family = 'other' %}
    {% endif %}
    {{ return({
        'name': sync_contracts.normalize_header(column.name), 'sql': sync_contracts.quote_identifier(column.name),
        'header': column.name, 'dtype': dtype, 'family': family,
    }) }}
{% endmacro %}

{# Casts `column` (from describe_column) to text, in one format on every engine. `value` overrides its SQL. #}
{% macro cast_column_to_string(column, value=none) %}
    {% set value = value or (column and column.sql) %}
    {% if not column %}
        {{ return(sync_contracts.cast_to_string('null')) }}
    {% elif column.family == 'text' %}
        {{ return(value) }}
    {% elif column.family == 'instant' %}
        {{ return(sync_contracts.format_utc_timestamp(value)) }}
    {% elif column.family == 'float' %}
        {{ return(sync_contracts.regex_replace(sync_contracts.cast_to_string(value), '[.]0$', '')) }}
    {% endif %}
    {{ return(sync_contracts.cast_to_string(value)) }}
{% endmacro %}
