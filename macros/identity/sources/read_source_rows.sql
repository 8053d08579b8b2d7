{# Selects every source row with typed columns and its record_key. error_code is null unless the row is invalid. #}
{% macro read_source_rows() %}
    {%- set date_order = sync_contracts.quote_literal(sync_contracts.get_config_var('identity_date_order')) -%}
    {%- set typed_columns = ['is_deleted', 'has_responded', 'updated_at', 'loaded_at'] -%}
    {%- set normalized_columns = {
        'entity': sync_contracts.normalize_entity('entity'),
        'source_system': 'lower(source_system)',
        'environment': 'lower(environment)',
        'source_id': "case entity
            when 'campaign_member' then person_source_id || ' in ' || campaign_source_id
            when 'lifecycle' then person_source_id || ' at ' || md5(stage || updated_at)
            else case when source_id not like '#%' or not " ~ sync_contracts.is_failed_lookup('source_id') ~ " then source_id end
        end",
        'merged_into': sync_contracts._nullify_empty_reference('merged_into'),
        'converted_into': sync_contracts._nullify_empty_reference('converted_into'),
    } -%}
    {%- set personal_columns = sync_contracts.get_identity_personal_columns() -%}
    with raw_rows as (
        {{ sync_contracts.union_source_tables() }}
    ),

    parsed_rows as (
        select
            source_number,
            {%- for column in sync_contracts.get_identity_source_columns() if column not in typed_columns %}
            {{ normalized_columns.get(column, column) }} as {{ column }},
            {%- endfor %}
            case when is_deleted is null then false else {{ sync_contracts.parse_boolean('is_deleted') }} end as is_deleted,
            case when has_responded is not null then {{ sync_contracts.parse_boolean('has_responded') }} end as has_responded,
            has_responded is not null as has_response,
            {%- for column in ['updated_at', 'loaded_at'] %}
            case when {{ column }} is not null then {{ sync_contracts.parse_timestamp(column, date_order) }} end as {{ column }},
            {{ column }} is not null as has_{{ column }}{{ ',' if not loop.last }}
            {%- endfor %}
        from raw_rows
        {{ sync_contracts.render_optimization_fence() }}
    ),

    {#- A deleted record's personal columns are nulled: it is never linked, so an erasure could not reach it. #}
    keyed_rows as (
        select
            source_number, has_response, has_updated_at, has_loaded_at,
            {%- for column in sync_contracts.get_identity_source_columns() %}
            {% if column in personal_columns %}case when not is_deleted or merged_into is not null then {{ column }} end as {% endif %}{{ column }},
            {%- endfor %}
            {{ sync_contracts.build_record_key('entity', 'source_id') }} as record_key
        from parsed_rows
        {{ sync_contracts.render_optimization_fence() }}
    )

    select
        *,
        case
            when source_id is null then 'no_id'
            when source_system is null then 'no_system'
            when coalesce(entity, '') not in ('company', 'person', 'campaign', 'campaign_member', 'lifecycle') then 'unknown_entity'
            when {{ sync_contracts.contains_email('record_key') }} then 'email_as_id'
            when {{ sync_contracts.is_rounded_number('source_id') }} then 'rounded_id'
            when (has_updated_at and updated_at is null) or (has_loaded_at and loaded_at is null) then 'unreadable_time'
            when is_deleted is null or (has_response and has_responded is null) then 'unreadable_flag'
        end as error_code
    from keyed_rows
{% endmacro %}

{# Exports write placeholders such as NULL or 000000000000000AAA for an empty reference, which must not count as a merge. #}
{% macro _nullify_empty_reference(record_id) -%}
    case
        when {{ record_id }} is null or {{ sync_contracts.is_null_like(record_id) }} or {{ sync_contracts.is_failed_lookup(record_id) }} then null
        when not {{ sync_contracts.matches_regex('lower(' ~ record_id ~ ')', '^(0+(aaa)?|-|false|no)$') }} then {{ record_id }}
    end
{%- endmacro %}
