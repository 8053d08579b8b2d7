{#-
    Counts the bigrams in the first `max_length` characters of `text` that `other_text` contains in neither order. One
    typo adds at most 2. It approximates edit distance, which Postgres provides only as an extension.
-#}
{% macro count_unshared_bigrams(text, other_text, max_length) -%}
    {%- set sum_sql %}
        {% for start_index in range(1, max_length) %}
            {{ '+' if not loop.first }} case
                when length({{ text }}) <= {{ start_index }} then 0
                when position(substr({{ text }}, {{ start_index }}, 2) in {{ other_text }}) > 0 then 0
                when position(reverse(substr({{ text }}, {{ start_index }}, 2)) in {{ other_text }}) > 0 then 0
                else 1
            end
        {% endfor %}
    {% endset -%}
    {#- Whitespace is collapsed because sqlparse counts each space as a token, and has a limit of 10,000 tokens. -#}
    ({{ sum_sql.split() | join(' ') | replace(', ', ',') | replace(' > ', '>') }})
{%- endmacro %}
