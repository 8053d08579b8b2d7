{# SQL that parses the date part of `value`, ignoring its UTC offset. An invalid or ambiguous value yields null, never an error. #}
{% macro parse_date(value, date_order='null') -%}
    cast(substr({{ sync_contracts.normalize_timestamp(value, date_order) }}, 1, 10) as date)
{%- endmacro %}
