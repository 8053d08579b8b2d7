{# SQL that formats `count` with the singular or plural of `noun`: `1 time`, `3 times`. #}
{% macro format_count(count, noun) -%}
    {{ sync_contracts.cast_to_string('cast(' ~ count ~ ' as bigint)') }} || case when {{ count }} = 1 then ' {{ noun }}' else ' {{ noun }}s' end
{%- endmacro %}
