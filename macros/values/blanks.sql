{# SQL that is true for the marker by which a source requests that a field be cleared. #}
{% macro is_clear_marker(trimmed_text) -%}
    lower({{ trimmed_text }}) = '[clear]'
{%- endmacro %}

{# SQL that is true for the error value of a spreadsheet formula, in Excel's common locales or LibreOffice. #}
{% macro is_failed_lookup(trimmed_text) -%}
    {%- set error_names = [
        'N/A|REF|VALUE|NAME|DIV/0|NUM|NULL|ERROR|SPILL|CALC|FIELD|BLOCKED|CONNECT|UNKNOWN|BUSY|GETTING_DATA',
        'NV|WERT|BEZUG|ZAHL|ÜBERLAUF|KALK|VALEUR|NOM|NOMBRE|NUL|PROPAGATION|EPARS',
        'N/D|VALOR|NULO|DESBORDAMIENTO|VALORE|RIF|NOME|NULLO|ESPANSIONE|NÚM|DESPEJAR',
        'N/B|WAARDE|VERW|NAAM|DEEL/0|GETAL|LEEG|OVERLOOP',
        'SAKNAS|VÄRDEFEL|REFERENS|NAMN|DIVISION/0|OGILTIGT|SKÄRNING|I/T|VÆRDI|VERDI|REFERENCE|NAVN',
        'PUUTTUU|ARVO|VIITTAUS|NIMI|JAKO/0|LUKU|ARG|ADR|NAZWA|DZIEL/0|LICZBA|ZERO',
        'NENÍ_K_DISPOZICI|HODNOTA|ODKAZ|NÁZEV|DĚLENÍ_NULOU|ČÍSLO|HIÁNYZIK|ÉRTÉK|HIV|NÉV|ZÉRÓOSZTÓ|SZÁM',
        'Н/Д|ЗНАЧ|ССЫЛКА|ИМЯ|ДЕЛ/0|ЧИСЛО|ПУСТО|YOK|DEĞER|BAŞV|AD|SAYI/0|SAYI|BOŞ',
    ] | join('|') -%}
    {#- Only the "not available" errors lack a trailing ! or ?, so a hashtag such as #NAME does not match. -#}
    {%- set unpunctuated_names = 'N/[ADB]|NV|I/T|Н/Д|YOK|NENÍ_K_DISPOZICI|HIÁNYZIK|GETTING_DATA' -%}
    case when {{ trimmed_text }} like '#%' or {{ trimmed_text }} like '%:5__' then {{ sync_contracts.matches_regex(
        'upper(' ~ trimmed_text ~ ')', '^(#[¡¿]?(' ~ error_names ~ ')[!?]|#(' ~ unpunctuated_names ~ ')|#{5,}|(ERR|FEHLER) ?:5[0-9][0-9])$'
    ) }} when {{ trimmed_text }} is not null then false end
{%- endmacro %}

{# SQL that is true for a string that may represent null. It is used only to report a cause or to reject a key. #}
{% macro is_null_like(trimmed_text) -%}
    {{ sync_contracts.is_one_of('lower(' ~ trimmed_text ~ ')', [
        'null', 'none', 'nil', 'nan', 'nat', 'na', 'n/a', '#n/a', '<na>', 'undefined', '(null)', '\\n',
    ]) }}
{%- endmacro %}

{# SQL that is true for a serialized null, which a plan never writes. `NA` and the name `Nan` do not match. #}
{% macro is_null_marker(trimmed_text) -%}
    (
        {{ sync_contracts.is_one_of('lower(' ~ trimmed_text ~ ')', ['null', 'none', 'undefined', '(null)', '<null>', '<na>', '<nil>', '[object object]']) }}
        or {{ sync_contracts.is_one_of(trimmed_text, ['nan', 'NaN', 'NAN', 'NaT', '\\N']) }}
        or {{ sync_contracts.matches_regex(trimmed_text, '^[' ~ sync_contracts.get_invisible_characters() ~ ']+$') }}
    )
{%- endmacro %}

{# Returns the body of a regex character class: whitespace, control and zero-width characters. #}
{% macro get_invisible_characters() %}
    {{ return('\\x01-\\x20\\x7f-\u00a0\u00ad\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f-\u2064\u2066-\u2069\u2800\u3000\u3164\ufeff') }}
{% endmacro %}
