{#
    SQL that normalizes a date or timestamp string to YYYY-MM-DD[ HH:MM[:SS[.ffffff]][+HH:MM]], preserving
    its precision and UTC offset. The result is null if `value` is invalid, or if it is ambiguous and
    `date_order` (SQL for 'dmy', 'mdy' or null) is null.
#}
{% macro normalize_timestamp(value, date_order='null') -%}
    {%- set iso_pattern = '^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}(:[0-9]{2}([.][0-9]{1,6})?)?(Z|[+-][0-9]{2}:[0-9]{2})?)?$' -%}
    {%- set iso_text -%}
        {%- call sync_contracts.let('_input', 'upper(' ~ sync_contracts.trim_text(value) ~ ')') -%}
            case
                when {{ sync_contracts.matches_regex('_input', iso_pattern) }}
                    then replace(replace(_input, 'T', ' '), 'Z', '+00:00')
                {#- Shorter numbers are more often epoch seconds, which a CRM reads as January 1970. #}
                when {{ sync_contracts.matches_regex('_input', '^-?([0-9]{11,13}|[0-9]{3,5}00000)([.]0+)?$') }}
                    then {{ sync_contracts._convert_epoch_to_iso("cast(split_part(_input, '.', 1) as bigint)") }}
                when {{ sync_contracts.matches_regex('_input', '^(19|20)[0-9]{6}$') }}
                    then substr(_input, 1, 4) || '-' || substr(_input, 5, 2) || '-' || substr(_input, 7, 2)
                when {{ sync_contracts.matches_regex('_input', sync_contracts._get_formatted_date_pattern()) }}
                    then {{ sync_contracts._convert_formatted_date_to_iso('_input', date_order) }}
            end
        {%- endcall -%}
    {%- endset -%}
    {%- set valid_iso_pattern = '^' ~ sync_contracts.get_valid_date_pattern() ~ '( ' ~ sync_contracts.get_valid_time_pattern() ~ '([+-](0[0-9]|1[0-5]):[0-5][0-9])?)?$' -%}
    {%- call sync_contracts.let('_iso', iso_text) -%}
        case when {{ sync_contracts.matches_regex('_iso', valid_iso_pattern) }} then _iso end
    {%- endcall -%}
{%- endmacro %}

{% macro _convert_epoch_to_iso(milliseconds) -%}
    {%- call sync_contracts.let('_ms', milliseconds) -%}
        case when abs(_ms) >= 10000000000 or _ms % 86400000 = 0 then
            {{ sync_contracts.cast_to_string(sync_contracts.add_seconds(
                "cast('1970-01-01' as " ~ sync_contracts.get_timestamp_type() ~ ')', 'floor(_ms / 1000.0)'
            )) }}
            || '.' || lpad({{ sync_contracts.cast_to_string('(_ms % 1000 + 1000) % 1000') }}, 3, '0') || '+00:00'
        end
    {%- endcall -%}
{%- endmacro %}

{# Returns a regex whose capture groups are three date parts, the hour, minute, seconds, A or P, and the UTC offset. #}
{% macro _get_formatted_date_pattern() %}
    {% set space = '[ \u00a0\u202f]' %}
    {% set date_part_pattern = '([0-9]{1,4}|[A-Z]{3,9})(?:ST|ND|RD|TH)?[-/., ]{1,2}' %}
    {{ return(
        '^(?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? )?' ~ date_part_pattern ~ date_part_pattern ~ '([0-9]{1,4})'
        ~ '(?:(?:T|,? +(?:AT )?)([0-9]{1,2})(:[0-9]{2})(:[0-9]{2}(?:[.,][0-9]+)?)?' ~ space ~ '?(?:([AP])[.]?M[.]?)? ?'
        ~ '(Z|UTC|GMT|(?:UTC|GMT)?[+-][0-9]{2}(?::?[0-9]{2})?)?)?$'
    ) }}
{% endmacro %}

{% macro _convert_formatted_date_to_iso(text, date_order) -%}
    {%- set backreferences = '\\1|\\2|\\3|\\4|\\5|\\6|\\7|\\8' -%}
    {%- call sync_contracts.let('_parts', sync_contracts.regex_replace(text, sync_contracts._get_formatted_date_pattern(), backreferences)) -%}
        {{ sync_contracts._format_date_parts(text, date_order) }}
        || case when split_part(_parts, '|', 4) = '' then '' else ' ' || {{ sync_contracts._format_time_parts() }} end
    {%- endcall -%}
{%- endmacro %}

{% macro _format_date_parts(text, date_order) -%}
    {%- set first_part, second_part, third_part = "split_part(_parts, '|', 1)", "split_part(_parts, '|', 2)", "split_part(_parts, '|', 3)" -%}
    {%- set year_month_day -%}
        case
            when {{ sync_contracts.matches_regex('_parts', '^[0-9]{4}') }} then _parts
            {#- 26-03-04 may start or end with its year. #}
            when {{ sync_contracts.matches_regex(text, '^[0-9]+-[0-9]+-[0-9]{1,3}([^0-9]|$)') }} then null
            when {{ sync_contracts.matches_regex('_parts', '^([A-Z]|[0-9]+[|](1[3-9]|[23][0-9])[|])') }}
                or ({{ date_order }} = 'mdy' and {{ sync_contracts.matches_regex('_parts', '^(0?[1-9]|1[0-2])[|][0-9]') }})
                then concat_ws('|', {{ third_part }}, {{ first_part }}, {{ second_part }})
            when {{ sync_contracts.matches_regex('_parts', '^(1[3-9]|[23][0-9]|[0-9]+[|][A-Z])') }}
                or {{ date_order }} = 'dmy' or lpad({{ first_part }}, 2, '0') = lpad({{ second_part }}, 2, '0')
                then concat_ws('|', {{ third_part }}, {{ second_part }}, {{ first_part }})
        end
    {%- endset -%}
    {%- set month_pattern = 'JAN(UARY)?|FEB(RUARY)?|MAR(CH)?|APR(IL)?|MAY|JUNE?|JULY?|AUG(UST)?|SEP(T|TEMBER)?|OCT(OBER)?|NOV(EMBER)?|DEC(EMBER)?' -%}
    {%- call sync_contracts.let('_ymd', year_month_day) -%}
        case when {{ sync_contracts.matches_regex('_ymd', '^([0-9]{2}|[0-9]{4})[|]([0-9]{1,2}|' ~ month_pattern ~ ')[|][0-9]{1,2}([|]|$)') }} then
            case when substr(_ymd, 3, 1) != '|' then '' when substr(_ymd, 1, 2) < '69' then '20' else '19' end
            || split_part(_ymd, '|', 1) || '-'
            || coalesce(
                substr('01 02 03 04 05 06 07 08 09 10 11 12 ', nullif(position(
                    rpad(split_part(_ymd, '|', 2), 3, '-') in 'JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC'
                ), 0), 2),
                lpad(split_part(_ymd, '|', 2), 2, '0')
            )
            || '-' || lpad(split_part(_ymd, '|', 3), 2, '0')
        end
    {%- endcall -%}
{%- endmacro %}

{% macro _format_time_parts() -%}
    {%- set hour = "cast(split_part(_parts, '|', 4) as integer)" -%}
    {%- set hour_of_day -%}
        case
            when split_part(_parts, '|', 7) = '' then {{ hour }}
            when {{ hour }} <= 12 then {{ hour }} % 12 + case when split_part(_parts, '|', 7) = 'P' then 12 else 0 end
        end
    {%- endset -%}
    lpad({{ sync_contracts.cast_to_string(hour_of_day) }}, 2, '0')
    || split_part(_parts, '|', 5)
    || substr(replace(split_part(_parts, '|', 6), ',', '.'), 1, 10)
    || case when split_part(_parts, '|', 8) = '' then '' else
        {% call sync_contracts.let('_offset', "coalesce(nullif(translate(split_part(_parts, '|', 8), 'ZUTCGM:', ''), ''), '+00') || '00'") -%}
            substr(_offset, 1, 3) || ':' || substr(_offset, 4, 2)
        {%- endcall %}
    end
{%- endmacro %}
