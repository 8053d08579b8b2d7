{#-
    Returns `text` as case-folded, space-separated words. Apostrophes are deleted, and other punctuation is a
    separator.
-#}
{% macro normalize_words(text) -%}
    {%- set regex_replace = sync_contracts.regex_replace -%}
    {%- set folded_text = sync_contracts.fold_text(text) -%}
    {#- Values from web forms contain HTML entities, such as Caf&eacute; and &amp;. -#}
    {%- set entity_pattern = '&([a-z])(acute|grave|uml|circ|tilde|cedil|ring|slash);|&(amp|#39|apos);' -%}
    {%- set unescaped_text -%}
        case
            when {{ text }} like '%&%;%' then {{ regex_replace(folded_text, entity_pattern, '\\1') }}
            else {{ folded_text }}
        end
    {%- endset -%}
    {%- set text_without_apostrophes = 'replace(replace(' ~ unescaped_text ~ ", chr(39), ''), '’', '')" -%}
    {%- set separators = '\\x01-\\x1f\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-¿‐-⁞™、。・（），．\u3000' -%}
    {#- The pattern does not match a single space, which halves the regex time. -#}
    trim({{ regex_replace(text_without_apostrophes, '[ ' ~ separators ~ ']{2,}|[' ~ separators ~ ']', ' ') }})
{%- endmacro %}
