{#
    Fast-path casts for the most common formats, several times faster than the parsers. Each returns
    the parser's result, or null.
#}

{# Casts a date, or a timestamp with no offset. #}
{% macro try_cast_local_timestamp(text) %}{{ return(adapter.dispatch('try_cast_local_timestamp', 'sync_contracts')(text)) }}{% endmacro %}

{% macro default__try_cast_local_timestamp(text) -%}
    case when {{ sync_contracts.matches_regex(text, '^' ~ sync_contracts.get_valid_date_pattern() ~ '([T ]' ~ sync_contracts.get_valid_time_pattern() ~ ')?$') }}
        then cast({{ text }} as {{ sync_contracts.get_timestamp_type() }})
    end
{%- endmacro %}

{% macro duckdb__try_cast_local_timestamp(text) -%}
    case when case strlen({{ text }})
        when 10 then {{ text }} like '2___-__-__'
        when 19 then {{ sync_contracts._starts_with_local_timestamp(text) }}
    end then try_cast({{ text }} as timestamp) end
{%- endmacro %}

{# Casts a timestamp with an offset to UTC. #}
{% macro try_cast_utc_timestamp(text) %}{{ return(adapter.dispatch('try_cast_utc_timestamp', 'sync_contracts')(text)) }}{% endmacro %}

{% macro default__try_cast_utc_timestamp(text) -%}
    case when {{ sync_contracts.matches_regex(text, '^' ~ sync_contracts.get_valid_date_pattern() ~ '[T ]' ~ sync_contracts.get_valid_time_pattern() ~ '(Z|[+]00:?00)$') }}
        then cast({{ text }} as {{ sync_contracts.get_timestamp_type() }})
    end
{%- endmacro %}

{% macro duckdb__try_cast_utc_timestamp(text) -%}
    case
        when {{ sync_contracts._starts_with_local_timestamp(text) }} then case
            when ends_with({{ text }}, 'Z') then try_cast({{ text }} as timestamp)
            when {{ sync_contracts.matches_regex(text, '[0-9]([+-]0[0-9](:?[0-5][0-9])?|[+-]1[0-4](:?[0-5][0-9])?| UTC)$') }}
                then make_timestamp(epoch_us(try_cast({{ text }} as timestamptz)))
        end
        when {{ sync_contracts.matches_regex(text, '^[0-9]{12,13}$') }} then epoch_ms(cast({{ text }} as bigint))
    end
{%- endmacro %}

{# Excludes 24:00:00, which DuckDB's cast accepts. #}
{% macro _starts_with_local_timestamp(text) -%}
    ({{ text }} like '2___-__-_____:__:__%' and {{ text }} not like '___________24%')
{%- endmacro %}
