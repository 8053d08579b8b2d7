{# `zone` is {name, offset_seconds}, each as SQL. A name of none means UTC, and an offset of none means 0. #}
{% macro quote_time_zone(zone) %}
    {{ return({'name': sync_contracts.quote_literal(zone.name) if zone.name != 'UTC' else none, 'offset_seconds': zone.offset_seconds or none}) }}
{% endmacro %}

{# SQL for the local time in `zone` at `utc_timestamp`. #}
{% macro to_local_time(utc_timestamp, zone) %}
    {% set local_timestamp = sync_contracts.convert_utc_to_local(utc_timestamp, zone.name) if zone.name else utc_timestamp %}
    {{ return(sync_contracts.add_seconds(local_timestamp, zone.offset_seconds) if zone.offset_seconds else local_timestamp) }}
{% endmacro %}

{# SQL for the UTC timestamp at which the local time in `zone` is `local_timestamp`. #}
{% macro to_utc_time(local_timestamp, zone) %}
    {% set shifted_timestamp = sync_contracts.add_seconds(local_timestamp, '-(' ~ zone.offset_seconds ~ ')') if zone.offset_seconds else local_timestamp %}
    {{ return(sync_contracts.convert_local_to_utc(shifted_timestamp, zone.name) if zone.name else shifted_timestamp) }}
{% endmacro %}

{# SQL for the date in `zone` of `iso_text`, a result of normalize_timestamp. HubSpot stores a date as midnight UTC, so that is never shifted. #}
{% macro get_local_date(iso_text, utc_timestamp, zone) -%}
    cast(case
        when {{ sync_contracts.has_utc_offset(iso_text) }} and {{ utc_timestamp }} != date_trunc('day', {{ utc_timestamp }}) then {{ sync_contracts.to_local_time(utc_timestamp, zone) }}
        else {{ utc_timestamp }}
    end as date)
{%- endmacro %}
