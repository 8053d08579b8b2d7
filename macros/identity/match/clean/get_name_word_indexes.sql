{#- A name is stored as six word columns, because array functions differ between engines and are slower. -#}
{% macro get_name_word_indexes() %}
    {{ return([1, 2, 3, 4, 5, 6]) }}
{% endmacro %}


{#- Returns word `word_index` of `name`. The last index concatenates all remaining words, so none is ignored. -#}
{% macro extract_name_word(name, word_index) -%}
    case when length({{ name }}) - length(replace({{ name }}, ' ', '')) >= {{ word_index - 1 }} then
        {%- if word_index == sync_contracts.get_name_word_indexes() | last %}
            {{ sync_contracts.regex_replace(name, '^([^ ]+ ){' ~ (word_index - 1) ~ '}| ', '') }}
        {%- else %}
            split_part({{ name }}, ' ', {{ word_index }})
        {%- endif %}
    end
{%- endmacro %}
