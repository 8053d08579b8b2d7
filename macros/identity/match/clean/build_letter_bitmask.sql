{#- Returns a 26-bit mask of the letters a to z in `text`. Comparing masks is a cheap prefilter for name pairs. -#}
{% macro build_letter_bitmask(text) -%}
    {%- for letter in 'abcdefghijklmnopqrstuvwxyz' %}
    {{ '+ ' if not loop.first }}case when {{ text }} like '%{{ letter }}%' then {{ 2 ** loop.index0 }} else 0 end
    {%- endfor %}
{%- endmacro %}
