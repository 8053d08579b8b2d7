{# Returns the maximum number of days between read-backs for `cadence`, or null if it is none. #}
{% macro get_cadence_days(cadence) -%}
    case {{ cadence }} when 'daily' then 1 when 'weekly' then 7 when 'monthly' then 31 end
{%- endmacro %}
