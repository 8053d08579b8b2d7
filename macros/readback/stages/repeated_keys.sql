{# Each `key` that is on several expected rows. The join leaves those out, since a key that repeats on both sides would multiply its rows. #}
{% macro select_repeated_keys(pipeline, stages) -%}
    select key
    from {{ stages.expected_rows }} as expected_rows
    where key is not null
    group by key
    having count(*) > 1
{%- endmacro %}
