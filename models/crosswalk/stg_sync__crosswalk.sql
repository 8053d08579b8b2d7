-- The user-supplied crosswalk, with one row for each link and matching flow. The pre-hook migrates the state table.
{{ config(
    pre_hook="{{ sync_contracts.prepare_crosswalk_state() }}",
    post_hook=[
        "{{ sync_contracts.raise_if_rows_exist('select error as message from ' ~ this ~ ' where error is not null') }}",
        "{% if execute %}{% do sync_contracts.raise_if_secret_differs(this, sync_contracts.get_crosswalk_label()) %}{% endif %}",
    ],
) }}

{% set required_columns = ['source_system', 'source_id', 'destination_system', 'destination_id', 'status'] %}
{% set optional_columns = [
    'entity', 'source_account', 'environment', 'last_verified',
    'match_key', 'changed_at', 'failures', 'format_version', 'sync_row',
    'secret_fingerprint', 'restored_at', 'restored_by', 'restored_ids',
] %}
{% set label = sync_contracts.quote_literal(sync_contracts.get_crosswalk_label()) %}
{% set secret = sync_contracts.get_hash_secret() %}

with input_rows as (
    {{ sync_contracts.read_input(
        'crosswalk', required_columns + optional_columns, required_columns, ids=['source_id'],
    ) }}
),

date_orders as {{ sync_contracts.render_materialized_hint() }}(
    select {{ sync_contracts.infer_date_order('last_verified') }} as date_order from input_rows
),

parsed_times as (
    select
        time_texts.time_text,
        {{ sync_contracts.parse_timestamp('time_texts.time_text', 'date_orders.date_order') }} as parsed_at
    from (
        select last_verified as time_text from input_rows
        union
        select changed_at as time_text from input_rows
        union
        select restored_at as time_text from input_rows
    ) as time_texts
    cross join date_orders
),

flows as (
    {{ sync_contracts.select_distinct_flows() }}
),

personal_keys as (
    select distinct destination_field
    from {{ ref('sync_contracts', 'stg_sync__fields') }}
    where pii
),

declared_scopes as (
    select distinct
        source_system,
        destination_system,
        coalesce(entity, '') as entity,
        coalesce(match_key, '') as match_key
    from input_rows
),

flow_scopes as (
    select
        declared_scopes.*,
        flows.flow_id,
        flows.destination_object,
        flows.match_key as flow_match_key,
        personal_keys.destination_field is not null as is_personal
    from declared_scopes
    inner join flows
        on
            lower(declared_scopes.source_system) = flows.source_system
            and lower(declared_scopes.destination_system) = flows.destination_system
    left join personal_keys on flows.match_key = personal_keys.destination_field
    where
        lower(declared_scopes.match_key) in ('', flows.match_key)
        and (
            declared_scopes.entity = ''
            or {{ sync_contracts.normalize_object_name('declared_scopes.entity') }} in (
                {{ sync_contracts.normalize_object_name('flows.destination_object') }},
                {{ sync_contracts.normalize_object_name('flows.source_object') }},
                {{ sync_contracts.normalize_entity('flows.destination_object') }}
            )
        )
),

links as (
    select
        input_rows.sync_row,
        flow_scopes.flow_id,
        lower(input_rows.source_system) as source_system,
        lower(input_rows.destination_system) as destination_system,
        coalesce(flow_scopes.destination_object, lower(input_rows.entity)) as entity,
        flow_scopes.flow_match_key as match_key,
        input_rows.source_account,
        lower(input_rows.environment) as environment,
        input_rows.source_id,
        {{ sync_contracts.hash_source_id('input_rows.source_id', secret) }} as hashed_id,
        {{ sync_contracts.is_hashed_source_id('input_rows.source_id') }} as is_hashed,
        coalesce(flow_scopes.is_personal, false) or position('@' in input_rows.source_id) > 0
        or {{ sync_contracts.is_hashed_source_id('input_rows.source_id') }} as is_personal,
        input_rows.secret_fingerprint,
        input_rows.restored_by,
        input_rows.restored_ids,
        restored_times.parsed_at as restored_at,
        -- A program that reads an ID column with blanks as floats writes 5101 back as 5101.0.
        {{ sync_contracts.regex_replace('input_rows.destination_id', '[.]0$', '') }} as destination_id,
        lower(input_rows.status) as status,
        {{ sync_contracts.is_test_environment('lower(input_rows.environment)') }} as is_test_environment,
        input_rows.format_version,
        case
            when {{ sync_contracts.matches_regex('input_rows.failures', '^[0-9]{1,9}$') }}
                then cast(input_rows.failures as bigint)
        end as failures,
        verified_times.parsed_at as last_verified,
        changed_times.parsed_at as changed_at
    from input_rows
    left join flow_scopes
        on
            input_rows.source_system = flow_scopes.source_system
            and input_rows.destination_system = flow_scopes.destination_system
            and coalesce(input_rows.entity, '') = flow_scopes.entity
            and coalesce(input_rows.match_key, '') = flow_scopes.match_key
    left join parsed_times as verified_times on input_rows.last_verified = verified_times.time_text
    left join parsed_times as changed_times on input_rows.changed_at = changed_times.time_text
    left join parsed_times as restored_times on input_rows.restored_at = restored_times.time_text
    where input_rows.source_id is not null
)

select
    *,
    -- The command writes these two columns to the file, which migrates a format 1 file.
    case when is_hashed then hashed_id else source_id end as current_source_id,
    case when is_hashed then {{ sync_contracts.compute_secret_fingerprint(secret) }} end as current_fingerprint,
    format_version is not null as is_generated,
    is_test_environment or {{ sync_contracts.is_test_id('source_id') }} as is_test,
    not is_test_environment and row_number() over (
        partition by
            source_system, destination_system, entity, match_key,
            case when is_personal then hashed_id else source_id end
        order by is_test_environment, {{ sync_contracts.get_status_rank('status') }}, destination_id
    ) = 1 as is_chosen,
    case
        when format_version not in ('1', '2')
            then {{ label }} || ' was written by a later release (format_version > 2). Upgrade the package.'
        when {{ sync_contracts.get_status_rank('status') }} is null
            then
                {{ label }} || ' has a row whose status is not one of '
                || '{{ sync_contracts.get_crosswalk_statuses() | join(", ") }}. Correct it: it may be a tombstone.'
    end as error
from links
