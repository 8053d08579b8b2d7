{#
    SQL that normalizes a formatted number to its shortest decimal string, such as -1234.5. A string is
    exact at any magnitude. The result is null if `value` is not a number, or if it is ambiguous (1,234)
    and `decimal_mark` (SQL for '.', ',' or null) is null.
#}
{% macro normalize_decimal(value, decimal_mark='null') -%}
    {%- call sync_contracts.let('_amount', sync_contracts.trim_text(value)) -%}
        case
            when {{ sync_contracts.matches_regex('_amount', '^(0|-?[1-9][0-9]*)$') }} then _amount
            when {{ sync_contracts.matches_regex('_amount', sync_contracts.get_amount_pattern()) }} then
                {% call sync_contracts.let('_unsigned', sync_contracts._format_shortest_decimal(sync_contracts._normalize_decimal_mark('_amount', decimal_mark))) -%}
                    case
                        when _unsigned != '0' and {{ sync_contracts.matches_regex('_amount', '^[^0-9]*[-(\u2212]') }} then '-'
                        else ''
                    end || _unsigned
                {%- endcall %}
        end
    {%- endcall -%}
{%- endmacro %}

{# SQL for the currency symbol or code in a `value` that normalize_decimal accepts, or null if it has none. #}
{% macro extract_currency_symbol(value) -%}
    {{ sync_contracts.regex_extract(value, '(' ~ sync_contracts._get_currency_pattern() ~ ')') }}
{%- endmacro %}

{% macro _get_currency_pattern() %}
    {{ return('[A-Z]{0,2}[$€£¥₹₩₽₺₪₫₦₱฿]|[A-Z]{3}|kr|zł|Kč') }}
{% endmacro %}

{# Returns a regex for digits with an optional sign or parentheses and currency. A code prefix requires a space, so SKU12 does not match. #}
{% macro get_amount_pattern() %}
    {% set space, sign = '[ \u00a0\u202f]', '[-+\u2212]' %}
    {% set currency = '(' ~ sync_contracts._get_currency_pattern() ~ ')' %}
    {% set currency_prefix = '(' ~ sync_contracts._get_currency_pattern().split('|')[0] ~ '|' ~ currency ~ space ~ ')' %}
    {% set digits = "[.,]?[0-9]([0-9.,]|[ \u00a0\u202f'\u2019][0-9]{3})*([eE][-+]?[0-9]{1,3})?" %}
    {% set unsigned_amount = '(' ~ currency_prefix ~ '?' ~ digits ~ '|' ~ digits ~ space ~ '?' ~ currency ~ ')' %}
    {{ return('^(' ~ sign ~ '?' ~ unsigned_amount ~ '|[(]' ~ unsigned_amount ~ '[)]|' ~ currency_prefix ~ '(' ~ sign ~ digits ~ '|[(]' ~ digits ~ '[)]))$') }}
{% endmacro %}

{# SQL that strips `amount` to its digits, separators and exponent. #}
{% macro strip_amount_formatting(amount) -%}
    upper({{ sync_contracts.regex_replace(amount, "^[^0-9.,]+|[^0-9.,]+$|[ \u00a0\u202f'\u2019]", '') }})
{%- endmacro %}

{# SQL that is true if `digits` parses with the decimal mark `mark`, in three-digit or Indian grouping. #}
{% macro is_valid_with_decimal_mark(digits, mark) -%}
    {%- set group_separator = ',' if mark == '.' else '[.]' -%}
    {%- set integer_pattern = '[0-9]*|[1-9][0-9]{0,2}(' ~ group_separator ~ '[0-9]{3})+' ~ ('|[1-9][0-9]?(,[0-9]{2})+,[0-9]{3}' if mark == '.' else '') -%}
    {{ sync_contracts.matches_regex(digits, '^(' ~ integer_pattern ~ ')([' ~ mark ~ '][0-9]*)?(E[-+]?[0-9]+)?$') }}
{%- endmacro %}

{% macro _normalize_decimal_mark(amount, decimal_mark) -%}
    {%- call sync_contracts.let('_digits', sync_contracts.strip_amount_formatting(amount)) -%}
        case
            when {{ sync_contracts.is_valid_with_decimal_mark('_digits', ',') }}
                and ({{ decimal_mark }} = ',' or not {{ sync_contracts.is_valid_with_decimal_mark('_digits', '.') }})
                then translate(_digits, ',.', '.')
            when {{ sync_contracts.is_valid_with_decimal_mark('_digits', '.') }}
                and ({{ decimal_mark }} = '.' or not {{ sync_contracts.matches_regex('_digits', '^[0-9]+,[0-9]{3}(E|$)') }})
                then replace(_digits, ',', '')
        end
    {%- endcall -%}
{%- endmacro %}

{# SQL that applies the exponent of `decimal_text`, and strips leading and trailing zeros. #}
{% macro _format_shortest_decimal(decimal_text) -%}
    {%- set without_exponent -%}
        {%- call sync_contracts.let('_decimal', decimal_text) -%}
            case when position('E' in _decimal) = 0 then _decimal else
                {% call sync_contracts.let('_exponent', "cast(split_part(_decimal, 'E', 2) as integer)") -%}
                    {%- set zero_padding = "repeat('0', abs(_exponent))" -%}
                    {%- set point_index = "abs(_exponent) + _exponent + length(split_part(split_part(_decimal, 'E', 1), '.', 1))" -%}
                    {%- call sync_contracts.let('_padded', zero_padding ~ " || replace(split_part(_decimal, 'E', 1), '.', '') || " ~ zero_padding) -%}
                        substr(_padded, 1, {{ point_index }}) || '.' || substr(_padded, {{ point_index }} + 1)
                    {%- endcall -%}
                {%- endcall %}
            end
        {%- endcall -%}
    {%- endset -%}
    {%- call sync_contracts.let('_expanded', without_exponent) -%}
        case when _expanded is not null then
            coalesce({{ sync_contracts.regex_extract("split_part(_expanded, '.', 1)", '([1-9][0-9]*)') }}, '0')
            || coalesce('.' || {{ sync_contracts.regex_extract("split_part(_expanded, '.', 2)", '^([0-9]*[1-9])') }}, '')
        end
    {%- endcall -%}
{%- endmacro %}
