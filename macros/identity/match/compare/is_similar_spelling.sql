{#- Whether two street or city names are equal, differ by one typo, or one contains the other. -#}
{% macro is_similar_spelling(text, other_text) -%}
    case
        when {{ text }} = {{ other_text }} then true
        when least(length({{ text }}), length({{ other_text }})) < 4 then false
        when position({{ text }} in {{ other_text }}) > 0 or position({{ other_text }} in {{ text }}) > 0 then true
        when not {{ sync_contracts.passes_similarity_prefilter(text, other_text) }} then false
        else
            {{ sync_contracts.count_unshared_bigrams(text, other_text, 10) }}
            + case when left({{ text }}, 1) = left({{ other_text }}, 1) then 0 else 1 end
            <= case when least(length({{ text }}), length({{ other_text }})) >= 9 then 3 else 2 end
    end
{%- endmacro %}
