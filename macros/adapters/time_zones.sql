{# Converts `utc_time` to the local time of the named `zone`. #}
{% macro convert_utc_to_local(utc_time, zone) %}{{ return(adapter.dispatch('convert_utc_to_local', 'sync_contracts')(utc_time, zone)) }}{% endmacro %}
{% macro default__convert_utc_to_local(utc_time, zone) %}timezone({{ zone }}, timezone('UTC', {{ utc_time }})){% endmacro %}
{% macro spark__convert_utc_to_local(utc_time, zone) %}convert_timezone('UTC', {{ zone }}, {{ utc_time }}){% endmacro %}

{# Converts `local_time` in the named `zone` to UTC. #}
{% macro convert_local_to_utc(local_time, zone) %}{{ return(adapter.dispatch('convert_local_to_utc', 'sync_contracts')(local_time, zone)) }}{% endmacro %}
{% macro default__convert_local_to_utc(local_time, zone) %}timezone('UTC', timezone({{ zone }}, {{ local_time }})){% endmacro %}
{% macro spark__convert_local_to_utc(local_time, zone) %}convert_timezone({{ zone }}, 'UTC', {{ local_time }}){% endmacro %}

{# Formats a timestamp with time zone as UTC text, independent of the session time zone. #}
{% macro format_utc_timestamp(column) %}{{ return(adapter.dispatch('format_utc_timestamp', 'sync_contracts')(column)) }}{% endmacro %}
{% macro default__format_utc_timestamp(column) %}(cast(timezone('UTC', {{ column }}) as text) || 'Z'){% endmacro %}
{% macro spark__format_utc_timestamp(column) -%}
    (cast(timestampadd(microsecond, unix_micros({{ column }}), timestamp_ntz '1970-01-01 00:00:00') as string) || 'Z')
{%- endmacro %}
