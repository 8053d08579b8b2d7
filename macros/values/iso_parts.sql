{# These macros read a result of normalize_timestamp. Pass a column name as `iso_text`, because it is evaluated several times. #}
{% macro has_utc_offset(iso_text) -%}
    (length({{ iso_text }}) > 16 and substr(right({{ iso_text }}, 6), 1, 1) in ('+', '-'))
{%- endmacro %}

{# SQL for `iso_text` without its UTC offset. #}
{% macro extract_local_timestamp(iso_text) -%}
    case when {{ sync_contracts.has_utc_offset(iso_text) }} then left({{ iso_text }}, length({{ iso_text }}) - 6) else {{ iso_text }} end
{%- endmacro %}

{# SQL for `iso_text` as a UTC timestamp. A value without an offset is interpreted as UTC. #}
{% macro extract_utc_timestamp(iso_text) -%}
    {%- set offset_seconds -%}
        case when {{ sync_contracts.has_utc_offset(iso_text) }}
            then (cast(substr(right({{ iso_text }}, 5), 1, 2) as integer) * 60 + cast(right({{ iso_text }}, 2) as integer))
                * case when substr(right({{ iso_text }}, 6), 1, 1) = '-' then 60 else -60 end
            else 0
        end
    {%- endset -%}
    {{ sync_contracts.add_seconds(
        'cast(' ~ sync_contracts.extract_local_timestamp(iso_text) ~ ' as ' ~ sync_contracts.get_timestamp_type() ~ ')', offset_seconds
    ) }}
{%- endmacro %}
