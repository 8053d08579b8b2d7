{#- Returns the company name `words` without legal forms, padded with one space at each end. -#}
{% macro strip_legal_forms(words) -%}
    {%- set legal_forms = sync_contracts.read_word_list('legal_forms') | join('|') -%}
    {%- set trailing_forms = sync_contracts.read_word_list('trailing_legal_forms') | join('|') -%}
    {%- set pattern = ' ((' ~ legal_forms ~ '|' ~ trailing_forms ~ ') )+$| ((' ~ legal_forms ~ ') )+' -%}
    {{ sync_contracts.regex_replace("' ' || " ~ words ~ " || ' '", pattern, ' ') }}
{%- endmacro %}
