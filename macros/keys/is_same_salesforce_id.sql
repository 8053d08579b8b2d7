{# SQL that is true if both arguments are forms of one Salesforce ID. One must have the correct case, or any two keys that differ by case could match. #}
{% macro is_same_salesforce_id(left_id, right_id) -%}
    {%- set is_left_shorter = 'length(' ~ left_id ~ ') <= length(' ~ right_id ~ ')' -%}
    {%- call sync_contracts.let('_id_18', sync_contracts.salesforce_id_18('case when ' ~ is_left_shorter ~ ' then ' ~ left_id ~ ' else ' ~ right_id ~ ' end')) -%}
        lower(_id_18) = lower(case when {{ is_left_shorter }} then {{ right_id }} else {{ left_id }} end)
        and (length({{ left_id }}) != length({{ right_id }}) or _id_18 in ({{ left_id }}, {{ right_id }}))
    {%- endcall -%}
{%- endmacro %}
