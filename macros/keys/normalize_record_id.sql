{# SQL for the canonical form of a record ID or key: the 18-character form of a Salesforce ID, and otherwise `text` itself. #}
{% macro normalize_record_id(text) -%}
    coalesce(case when length({{ text }}) in (15, 18) then {{ sync_contracts.salesforce_id_18(text) }} end, {{ text }})
{%- endmacro %}
