{# SQL that parses `value` as a UTC timestamp. An invalid or ambiguous value yields null, never an error. #}
{% macro parse_timestamp(value, date_order='null') -%}
    coalesce(
        {{ sync_contracts.try_cast_local_timestamp(value) }},
        {{ sync_contracts.try_cast_utc_timestamp(value) }},
        {% call sync_contracts.let('_iso_text', sync_contracts.normalize_timestamp(value, date_order)) -%}
            {{ sync_contracts.extract_utc_timestamp('_iso_text') }}
        {%- endcall %}
    )
{%- endmacro %}
