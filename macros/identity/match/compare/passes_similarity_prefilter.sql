{#-
    A typo changes one position, so similar strings share at least one of three substrings. This check is much cheaper
    than count_unshared_bigrams.
-#}
{% macro passes_similarity_prefilter(text, other_text) -%}
    (
        left({{ text }}, 2) = left({{ other_text }}, 2)
        or right({{ text }}, 2) = right({{ other_text }}, 2)
        or position(substr({{ text }}, 3, 3) in {{ other_text }}) > 0
    )
{%- endmacro %}
