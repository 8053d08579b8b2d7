{# SQL that normalizes `key` for case, whitespace, a leading apostrophe, leading zeros, a trailing .0 and lossless scientific notation. #}
{% macro normalize_key(key) -%}
    {%- set stripped_key = sync_contracts.regex_replace(key, "^'|[\u200b-\u200d\u2060\ufeff]", '') -%}
    {%- call sync_contracts.let('_key', 'lower(' ~ sync_contracts.trim_text(stripped_key) ~ ')') -%}
        case
            when {{ sync_contracts.matches_regex('_key', '^0*[1-9][0-9]*$') }} then {{ sync_contracts.regex_replace('_key', '^0+', '') }}
            when {{ sync_contracts.matches_regex('_key', '^[0-9][0-9.,]*(e[-+]?[0-9]{1,2})?$') }}
                then coalesce({{ sync_contracts.normalize_decimal('_key', "'.'") }}, _key)
            else _key
        end
    {%- endcall -%}
{%- endmacro %}

{#
    SQL for the number of significant digits of a long numeric `key` after a floating-point conversion, or
    null for any other key. A spreadsheet stores 15 digits, and displays at least 3 in scientific notation.
#}
{% macro count_reliable_digits(key, normalized_key) -%}
    case
        when not {{ sync_contracts.matches_regex(normalized_key, '^[0-9]{10,40}$') }} then null
        when position('e' in lower({{ key }})) > 0
            then least(15, greatest(3, length({{ sync_contracts.regex_replace(key, '[eE].*|[^0-9]', '') }})))
        when {{ sync_contracts.matches_regex(key, '^[0-9]{15}(0+|[0-9]+[.]0+)$') }} then 15
    end
{%- endmacro %}
