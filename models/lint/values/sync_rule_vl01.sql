-- unit_or_currency must be a time zone for a datetime, and a currency code must be in ISO 4217.
{% set zone_names = ' ' ~ sync_contracts.get_time_zone_names() | join(' ') ~ ' ' %}
{% set offset_pattern = '^(' ~ sync_contracts.get_utc_offset_pattern() ~ ')$' %}
{# Matches zones that a read-back does not support: PST, Pacific Time, or a column such as account_timezone. #}
{% set other_zone_pattern = '^[^/]*(utc|gmt|zone|tz|_time)[^/]*$|^[+-][0-9]|^[a-z]{1,4}t([0-9]|$)' %}

with temporal_fields as (
    select
        *,
        replace(lower(coalesce(unit_or_currency, '')), ' ', '_') as zone_name
    from {{ ref('sync_contracts', 'stg_sync__fields') }}
    where type = 'datetime' or (type = 'date' and unit_or_currency is not null)
),

unsupported_zones as (
    select
        *,
        type = 'datetime' and not {{ sync_contracts.matches_regex('zone_name', other_zone_pattern) }} as lacks_zone
    from temporal_fields
    where
        not {{ sync_contracts.matches_regex('zone_name', offset_pattern) }}
        and position(' ' || zone_name || ' ' in {{ sync_contracts.quote_literal(zone_names) }}) = 0
)

select
    'VL01' as rule_id,
    case when lacks_zone then 'WARN' else 'NOT CHECKED' end as severity,
    flow_id,
    field_path as subject,
    destination_field as field,
    case
        when lacks_zone
            then 'Name a real time zone in unit_or_currency, such as UTC, or each system will assume its own.'
        else
            'A read-back cannot use the time zone of ' || coalesce(destination_field, 'a field')
            || ': write one such as UTC or Europe/Berlin.'
    end as message
from unsupported_zones

union all

select
    'VL01' as rule_id,
    'WARN' as severity,
    fields.flow_id,
    fields.field_path as subject,
    fields.destination_field as field,
    upper(fields.unit_or_currency)
    || ' is not an ISO 4217 code, so the destination may refuse it: correct it.' as message
from {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields
left join {{ ref('sync_contracts', 'sync_ref_currencies').render() }} as iso
    on upper(fields.unit_or_currency) = iso.code
where
    fields.type = 'currency'
    and {{ sync_contracts.matches_regex('fields.unit_or_currency', '^[A-Za-z]{3}$') }}
    and iso.code is null
