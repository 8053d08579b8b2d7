{#
    A date or time, typed or as text, in the YYYY-MM-DD format that HubSpot requires for a date property.
    An instant becomes its date in `time_zone`. Null if it is invalid or ambiguous.
#}
{% macro hubspot_date(value, time_zone='UTC', date_order=none) -%}
    {%- set zone = sync_contracts.parse_time_zone(time_zone) or sync_contracts.raise_error('hubspot_date: time_zone ' ~ time_zone ~ ' is not a valid time zone. Use an IANA name such as Europe/Berlin.') -%}
    {%- call sync_contracts.let('_day', sync_contracts.normalize_timestamp(sync_contracts.cast_to_string(value), sync_contracts.quote_literal(date_order))) -%}
        {{ sync_contracts.cast_to_string(sync_contracts.get_local_date('_day', sync_contracts.extract_utc_timestamp('_day'), sync_contracts.quote_time_zone(zone))) }}
    {%- endcall -%}
{%- endmacro %}
