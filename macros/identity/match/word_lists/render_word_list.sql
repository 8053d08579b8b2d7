{#- Renders `words` as the right operand of `in`. The seeds contain no quotes or backslashes, so nothing is escaped. -#}
{% macro render_word_list(words) -%}
    ('{{ words | join("','") }}')
{%- endmacro %}
