{{ config(enabled=sync_contracts.is_identity_enabled(), materialized=sync_contracts.get_shared_materialization()) }}

{% set person_key = sync_contracts.build_record_key("'person'", 'person_source_id') %}
{% set scope_columns = ['entity', 'source_system', 'source_account', 'environment'] %}

with validated_rows as (
    {{ sync_contracts.read_source_rows() }}
)

-- The values of an invalid row are nulled, because it has no owner_key by which an erasure could delete it.
select
    source_number,
    error_code,
    {{ scope_columns | join(', ') }},
    {% for column in sync_contracts.get_identity_source_columns() if column not in scope_columns %}
        case when error_code is null then {{ column }} end as {{ column }},
    {% endfor %}
    case when error_code is null or error_code != 'email_as_id' then record_key end as record_key,
    case
        when error_code is not null then null
        when entity in ('campaign_member', 'lifecycle') then {{ person_key }}
        else record_key
    end as owner_key
from validated_rows
