{# SQL that formats `minutes` as a duration string: 45 minutes, 30 hours, 12 days. #}
{% macro format_duration(minutes) -%}
    case
        {%- for unit, unit_minutes in [('days', 1440), ('hours', 60), ('minutes', 1)] %}
        when {{ minutes }} >= {{ 3 * unit_minutes }}
            then {{ sync_contracts.cast_to_string('cast(round(least(' ~ minutes ~ ', 1e12) / ' ~ unit_minutes ~ ') as bigint)') }} || ' {{ unit }}'
        {%- endfor %}
        else {{ sync_contracts.cast_to_string('cast(round(greatest(' ~ minutes ~ ', 0) * 60) as bigint)') }} || ' seconds'
    end
{%- endmacro %}
