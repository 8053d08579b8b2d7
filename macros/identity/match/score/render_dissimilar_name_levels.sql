{#- The values of name_verdict that usually indicate distinct entities, as the right operand of `in`. -#}
{% macro render_dissimilar_name_levels() -%}
    ('overlaps', 'numbered', 'branch', 'differs')
{%- endmacro %}
