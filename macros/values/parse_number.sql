{# SQL that parses `value` as decimal(38, 9). An invalid, out-of-range or ambiguous value yields null, never an error. #}
{% macro parse_number(value, decimal_mark='null') -%}
    {%- call sync_contracts.let('_number', sync_contracts.normalize_decimal(value, decimal_mark)) -%}
        case when length(split_part(_number, '.', 1)) <= 28 then cast(substr(_number, 1, 38) as decimal(38, 9)) end
    {%- endcall -%}
{%- endmacro %}
