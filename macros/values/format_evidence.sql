{#
    A format is the order of day and month (the kind 'date_order': dmy or mdy) or the decimal mark
    (the kind 'decimal_mark': a point or a comma). These predicates run on every row, so they use regexes instead of the parsers.
#}
{% macro get_format_values(kind) %}
    {{ return({'date_order': ['dmy', 'mdy'], 'decimal_mark': ['.', ',']}[kind]) }}
{% endmacro %}

{# SQL that is true for a text whose value depends on the format, such as 3/4/2026, 1,234 or 1.234. #}
{% macro depends_on_format(kind, text) -%}
    {{ sync_contracts.matches_regex(text, {
        'date_order': '^[\\s\u00a0]*([A-Za-z]+,? )?(0?[1-9]|1[0-2])[-/. ] ?(0?[1-9]|1[0-2])([-/. ] ?[0-9]{4}|[/.][0-9]{2})($|[^0-9])',
        'decimal_mark': '^[^0-9.,]*[1-9][0-9]{0,2}[.,][0-9]{3}($|[^0-9.,eE]|E[A-Z])',
    }[kind]) }}
{%- endmacro %}

{# SQL that is true if `text` parses in `format` and in no other format. #}
{% macro proves_format(format, text) -%}
    {%- if format in ('dmy', 'mdy') -%}
        {{ sync_contracts.matches_regex('upper(' ~ text ~ ')', sync_contracts._get_date_order_pattern(format)) }}
    {%- else -%}
        case
            when position('.' in {{ text }}) = 0 and position(',' in {{ text }}) = 0 then false
            when {{ sync_contracts.matches_regex(text, sync_contracts._get_decimal_mark_pattern(format)) }} then {{ sync_contracts.is_amount(text) }}
        end
    {%- endif -%}
{%- endmacro %}

{# SQL that is true if `text` matches the pattern of a number, a currency amount or a percentage. #}
{% macro is_amount(text) -%}
    {{ sync_contracts.matches_regex(text, '^[\\s\u00a0]*' ~ sync_contracts.get_amount_pattern()[1:-1] ~ '[\\s\u00a0\u202f%]*$') }}
{%- endmacro %}

{% macro _get_date_order_pattern(order) %}
    {% set patterns = [] %}
    {% for day, month, year in (
        ('(1[3-9]|2[0-8])', '(0?[1-9]|1[0-2])', '[0-9]{2}'),
        ('(29|30)', '(0?[13-9]|1[0-2])', '[0-9]{2}'),
        ('31', '(0?[13578]|1[02])', '[0-9]{2}'),
        ('29', '0?2', '([02468][048]|[13579][26])'),
    ) %}
        {% set first, second = (day, month) if order == 'dmy' else (month, day) %}
        {% do patterns.append(first ~ '[-/. ] ?' ~ second ~ '[-/. ] ?[1-9][0-9]' ~ year) %}
        {# 26-03-04 may start or end with its year, so a two-digit year needs another separator. #}
        {% do patterns.append(first ~ '[/. ] ?' ~ second ~ '[/. ] ?' ~ year) %}
    {% endfor %}
    {% set minutes_pattern = ':[0-5][0-9](:[0-5][0-9]([.,][0-9]+)?)?[ \u00a0\u202f]?' %}
    {% set time_pattern = '(([01]?[0-9]|2[0-3])' ~ minutes_pattern ~ '|(0?[0-9]|1[0-2])' ~ minutes_pattern ~ '[AP][.]?M[.]?)' %}
    {% set offset_pattern = '(Z|UTC|GMT|(UTC|GMT)?[+-](0[0-9]|1[0-5])(:?[0-5][0-9])?)' %}
    {% set suffix_pattern = '(T|,? +(AT )?)' ~ time_pattern ~ ' ?' ~ offset_pattern ~ '?' %}
    {{ return('^[\\s\u00a0]*((MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? )?(' ~ patterns | join('|') ~ ')(' ~ suffix_pattern ~ ')?[\\s\u00a0]*$') }}
{% endmacro %}

{% macro _get_decimal_mark_pattern(decimal_mark) %}
    {% set mark, group_separator = ('[.]', ',') if decimal_mark == '.' else (',', '[.]') %}
    {% set patterns = [
        '[0-9]*' ~ mark ~ '([0-9]{1,2}|[0-9]{4,})',
        '(0?|[0-9]{4,})' ~ mark ~ '[0-9]{3}',
        '[1-9][0-9]{0,2}((' ~ group_separator ~ "[0-9]{3})+|([ \u00a0\u202f'\u2019][0-9]{3})+)" ~ mark ~ '[0-9]+',
        '[1-9][0-9]{0,2}(' ~ group_separator ~ '[0-9]{3}){2,}',
    ] + (['[1-9][0-9]?(,[0-9]{2})+,[0-9]{3}([.][0-9]+)?'] if group_separator == ',' else []) %}
    {{ return('^[^0-9.,]*(' ~ patterns | join('|') ~ ')([eE][-+]?[0-9]+)?[^0-9.,]*$') }}
{% endmacro %}
