{#- Returns the street name in `words`: juniper for both "12 n juniper ave suite 4" and "juniperstrasse 12". -#}
{% macro extract_street_name(words) -%}
    {%- set street_word_pattern = '((' ~ sync_contracts.read_word_list('street_words') | join('|') ~ ') )' -%}
    {%- set number_pattern = '[0-9]+[a-z]? ' -%}
    {%- set removal_patterns = [
        '^ ' ~ number_pattern ~ street_word_pattern ~ '*',
        ' ' ~ street_word_pattern ~ '+((suite|ste|floor|fl|unit|apt) .*|' ~ number_pattern ~ '$)?',
        '( ?(strasse|str|straat))? (' ~ number_pattern ~ ')?$',
    ] -%}
    {%- set padded_words = "' ' || " ~ words ~ " || ' '" -%}
    replace({{ sync_contracts.regex_replace(padded_words, removal_patterns | join('|'), '') }}, ' ', '')
{%- endmacro %}
