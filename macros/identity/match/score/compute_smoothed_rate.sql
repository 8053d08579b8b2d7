{#- Returns hit_count / pair_count, smoothed towards `prior_rate` with a pseudocount of 25 pairs. -#}
{% macro compute_smoothed_rate(hit_count, pair_count, prior_rate) -%}
    (({{ hit_count }} + cast(25 as {{ sync_contracts.get_float_type() }}) * {{ prior_rate }}) / ({{ pair_count }} + 25))
{%- endmacro %}
