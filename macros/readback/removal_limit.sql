{# SQL that is true if `removal_count` is more likely to come from a broken source than from real churn. #}
{% macro exceeds_removal_limit(removal_count, live_count) -%}
    ({{ removal_count }} * 10 > {{ live_count }} or {{ removal_count }} > 1000)
{%- endmacro %}
