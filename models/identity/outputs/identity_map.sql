{{ config(enabled=sync_contracts.is_identity_enabled(), materialized='view') }}

select
    {{ sync_contracts.get_record_key_parts() | join(', ') }},
    canonical_id,
    method as match_method,
    cast(
        case when method = 'email' then 0.999 when method is not null then 1 end
        as {{ sync_contracts.get_float_type() }}
    ) as confidence,
    status,
    confirmed_by,
    confirmed_at,
    greatest(confirmed_at, seen_at) as last_verified_at,
    record_key
from {{ ref('sync_contracts', 'int_identity__members') }}
where status != 'waiting'
