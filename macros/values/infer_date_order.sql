{# A SQL aggregate: 'dmy' or 'mdy' if all unambiguous dates in `value` have that order, and null otherwise. #}
{% macro infer_date_order(value) -%}
    {%- set row_date_order -%}
        case
            when substr({{ value }}, 5, 1) = '-' and substr({{ value }}, 8, 1) = '-' then null
            when {{ sync_contracts.matches_regex(value, '^(1[3-9]|[23][0-9])[-/.][0-9]{1,2}[-/.]') }} then 'dmy'
            when {{ sync_contracts.matches_regex(value, '^[0-9]{1,2}[-/.](1[3-9]|[23][0-9])[-/.]') }} then 'mdy'
        end
    {%- endset -%}
    case when min({{ row_date_order }}) = max({{ row_date_order }}) then min({{ row_date_order }}) end
{%- endmacro %}
