{#
    Each expected or expected-absent `address` that is no record's primary one, with the live record that
    has it as a secondary one. Omitted unless the keys are a HubSpot contact's email.

    primary_key, secondary_emails  identify the record, with record_id
    is_expected                    false if the address is expected absent, which never affects the match
    is_match                       the record takes this address as its key
    is_shared                      the source has several keys for the record
#}
{% macro select_secondary_matches(pipeline, stages) -%}
    {%- if sync_contracts.matches_secondary_emails(pipeline, 'destination') -%}
    with live_records as (
        select key, record_id, secondary_emails from {{ stages.destination_records }} as records where state = 'live'
    ),

    source_keys as (
        select key, max(is_expected) = 1 as is_expected
        from (
            select key, 1 as is_expected from {{ stages.expected_rows }} as expected_rows
            {%- if pipeline.absent %}
            union all
            select {{ sync_contracts.render_key(pipeline, pipeline.absent.key) }}, 0 from {{ pipeline.absent.relation }}
            {%- endif %}
        ) as keyed_rows
        group by key
    ),

    addresses as (
        select primary_key, secondary_emails, lower({{ sync_contracts.trim_text('address') }}) as address, min(record_id) as record_id
        from (
            select
                coalesce(key, '') as primary_key, secondary_emails, record_id,
                {{ sync_contracts.split_to_rows("replace(secondary_emails, ',', ';')", ';') }} as address
            from live_records
            where secondary_emails != ''
        ) as split_addresses
        group by 1, 2, 3
    ),

    candidates as (
        select
            addresses.*,
            source_keys.is_expected,
            primary_source_keys.key is not null as is_primary_in_source,
            count(case when source_keys.is_expected then 1 end) over (partition by primary_key, secondary_emails) as expected_count,
            min(case when source_keys.is_expected then {{ sync_contracts.collate_binary('address') }} end)
                over (partition by primary_key, secondary_emails) as first_address
        from addresses
        inner join source_keys on addresses.address = source_keys.key
        left join (select distinct key from live_records) as primary_keys on addresses.address = primary_keys.key
        left join source_keys as primary_source_keys on addresses.primary_key = primary_source_keys.key
        where primary_keys.key is null
    )

    select
        primary_key, secondary_emails, record_id, address, is_expected, is_primary_in_source,
        is_expected and not is_primary_in_source and address = first_address as is_match,
        is_expected and (is_primary_in_source or expected_count > 1) as is_shared
    from candidates
    {%- endif -%}
{%- endmacro %}

{% macro matches_secondary_emails(pipeline, side) %}
    {% set table = pipeline[side] %}
    {{ return(
        side == 'destination' and pipeline.email_keys and table.markers.secondary_emails
        and sync_contracts.normalize_column_name(sync_contracts.strip_property_prefix(table.key.name)) in ('email', 'emailaddress')
    ) }}
{% endmacro %}

{# A subquery of each `key` that shares its record with another key of the source, and that `record_id`. #}
{% macro select_shared_keys(stages) -%}
    (
        select key, min(record_id) as record_id
        from (
            select address as key, record_id from {{ stages.secondary_matches }} as matches where is_shared
            union all
            select primary_key, record_id from {{ stages.secondary_matches }} as matches where is_shared and is_primary_in_source
        ) as shared_keys
        group by key
    )
{%- endmacro %}
