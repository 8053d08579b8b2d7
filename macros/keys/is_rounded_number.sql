{# SQL that is true if `id` is in scientific notation, such as 7.3158E+17. A spreadsheet rounds many long IDs to one such value. #}
{% macro is_rounded_number(id) -%}
    ({{ id }} like '%+%' and {{ sync_contracts.matches_regex(id, '^[0-9]([.,][0-9]+)?[eE][+][0-9]+$') }})
{%- endmacro %}
