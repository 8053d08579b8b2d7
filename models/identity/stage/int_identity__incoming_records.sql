-- The source rows to stage, and diagnostic rows without personal values. `outcome` gives the type of each row.
{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    pre_hook=[
        "{{ sync_contracts.require_table_materialization() }}",
        "{{ sync_contracts.drop_obsolete_identity_models() }}",
        "{{ sync_contracts.create_ledger_table() }}",
        "{{ sync_contracts.create_state_table('identity_staged', sync_contracts.get_staged_columns()) }}",
        "{{ sync_contracts.create_state_table('identity_ledger_lengths', {'ledger_length': 'bigint'}) }}",
    ],
    post_hook=[
        "{{ sync_contracts.raise_if_newer_format('identity_ledger', sync_contracts.get_ledger_version()) }}",
        "{{ sync_contracts.raise_if_ledger_corrupt() }}",
        "{{ sync_contracts.stage_incoming_records() }}",
        "{{ sync_contracts.analyze_table(sync_contracts.get_state_relation('identity_staged')) }}",
    ],
) }}

{% if sync_contracts.get_identity_table_names('ledger') %}
    -- depends_on: {{ ref('sync_contracts', 'int_identity__restored') }}
{% endif %}
{% set staged = sync_contracts.get_state_relation('identity_staged') %}
{% set columns = sync_contracts.get_identity_source_columns() %}
{% set fields = sync_contracts.get_identity_fields() | list %}
{% set lookback_hours = none if flags.FULL_REFRESH else sync_contracts.get_config_var('identity_lookback_hours') %}
{% set scope_columns = ['entity', 'source_system', 'source_account', 'environment'] %}
{% set has_changed_values %}
    {% for column in columns if column not in sync_contracts.get_record_key_parts() + ['updated_at', 'loaded_at'] %}
        {{ 'or' if not loop.first }} newest_rows.{{ column }} is distinct from staged.{{ column }}
    {% endfor %}
{% endset %}

with source_rows as (
    select * from {{ ref('sync_contracts', 'int_identity__source_rows') }}
),

sources as (
    {% for table in sync_contracts.get_identity_source_tables() %}
        select
            {{ loop.index }} as source_number,
            {{ sync_contracts.render_identity_table_label(table.name) }} as source_name,
            {{ table.kind in ('records', 'account', 'company', 'contact') }} as requires_rows
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

duplicate_keys as (
    select record_key
    from source_rows
    where error_code is null
    group by record_key
    having count(*) > 1
),

duplicate_rows as (
    select
        source_rows.*,
        {{ sync_contracts.hash_columns(columns) }} as row_hash
    from source_rows
    inner join duplicate_keys on source_rows.record_key = duplicate_keys.record_key
    where source_rows.error_code is null
),

-- Ranks by timestamp, then by the later source. A deletion or merge with a null updated_at ranks first.
versions as (
    select
        *,
        row_number() over (
            partition by record_key
            order by
                updated_at is null and (is_deleted or merged_into is not null) desc,
                updated_at desc nulls last, loaded_at desc nulls last, source_number desc, row_hash asc
        ) as version_rank,
        count(*) over (partition by record_key, source_number) > 1
        or min(row_hash) over same_timestamps != max(row_hash) over same_timestamps as is_duplicate,
        min(row_hash) over same_timestamps_and_source != max(row_hash) over same_timestamps_and_source
        and entity in ('company', 'person', 'campaign') as has_conflict
    from duplicate_rows
    window
        same_timestamps as (partition by record_key, updated_at, loaded_at),
        same_timestamps_and_source as (partition by record_key, updated_at, loaded_at, source_number)
),

newest_rows as (
    select
        source_number,
        record_key,
        owner_key,
        {{ columns | join(', ') }}
    from source_rows
    where
        error_code is null and not exists (
            select 1 from duplicate_keys
            where duplicate_keys.record_key = source_rows.record_key
        )
    union all
    select
        source_number,
        record_key,
        owner_key,
        {{ columns | join(', ') }}
    from versions
    where version_rank = 1 and not has_conflict
),

watermarks as (
    select
        source_name,
        {{ sync_contracts.add_seconds('max(coalesce(loaded_at, updated_at))', -3600 * (lookback_hours or 0)) }}
            as watermark_at
    from {{ staged }}
    where
        {{ lookback_hours is not none }}
        and coalesce(loaded_at, updated_at) <= {{ sync_contracts.get_current_timestamp() }}
    group by source_name
),

-- A row below its source's watermark is staged only if its key is new or its timestamp is later.
changed_rows as (
    select
        newest_rows.*,
        sources.source_name,
        staged.record_key is null as is_new,
        newest_rows.updated_at is null and staged.updated_at is not null
        and not newest_rows.is_deleted and newest_rows.merged_into is null as is_undated
    from newest_rows
    inner join sources on newest_rows.source_number = sources.source_number
    left join watermarks on sources.source_name = watermarks.source_name
    left join {{ staged }} as staged on newest_rows.record_key = staged.record_key
    where
        case
            when staged.record_key is null then true
            when newest_rows.updated_at is null and staged.updated_at is not null then {{ has_changed_values }}
            {% for time_column in ['updated_at', 'loaded_at'] %}
                when newest_rows.{{ time_column }} is distinct from staged.{{ time_column }}
                    then coalesce(
                        newest_rows.{{ time_column }} > staged.{{ time_column }}, staged.{{ time_column }} is null
                    )
            {% endfor %}
            when coalesce(newest_rows.loaded_at, newest_rows.updated_at) < watermarks.watermark_at then false
            else {{ has_changed_values }}
        end
),

scopes as (
    select
        source_number,
        {{ scope_columns | join(', ') }},
        error_code,
        count(*) as row_count,
        min({{ sync_contracts.collate_binary('record_key') }}) as example_key
    from source_rows
    group by source_number, {{ scope_columns | join(', ') }}, error_code
),

present_keys as (
    select distinct record_key from source_rows
),

delivered_scopes as (
    select distinct {{ sync_contracts.build_record_key('scopes.entity', "''", 'scopes') }} as scope_key
    from scopes
    where scopes.error_code is null
),

-- The live staged records of the systems in sync_contracts_identity_complete.
complete_records as (
    select
        staged.*,
        {{ sync_contracts.build_record_key('staged.entity', "''", 'staged') }} as scope_key,
        present_keys.record_key is null as is_absent,
        delivered_scopes.scope_key is not null as is_delivered
    from {{ staged }} as staged
    left join present_keys on staged.record_key = present_keys.record_key
    left join delivered_scopes
        on delivered_scopes.scope_key = {{ sync_contracts.build_record_key('staged.entity', "''", 'staged') }}
    where
        {{ sync_contracts.get_identity_systems('complete') | length > 0 }}
        and {{ sync_contracts.get_system_rank('staged.source_system', ['complete']) }} is not null
        and not staged.is_deleted and staged.merged_into is null and staged.entity != 'lifecycle'
),

-- A record can be absent only if this run has other records of the same entity, system, account and environment.
expected_records as (
    select * from complete_records
    where is_delivered
),

absence_counts as (
    select
        scope_key,
        count(case when is_absent then 1 end) as absent_count,
        count(*) as live_count
    from expected_records
    group by scope_key
),

-- These errors block deletions: an absent record may be a row with an invalid key, or belong to an empty source.
source_errors as {{ sync_contracts.render_materialized_hint() }}(
    select count(*) as error_count
    from sources
    left join scopes on sources.source_number = scopes.source_number
    where
        scopes.error_code in ('no_id', 'no_system', 'unknown_entity', 'email_as_id', 'rounded_id')
        or (sources.requires_rows and scopes.row_count is null)
),

approvals as (
    {{ sync_contracts.select_approvals('identity') }}
),

removals as (
    select
        absence_counts.scope_key,
        absence_counts.absent_count,
        case
            when absence_counts.absent_count > 0 and source_errors.error_count > 0 then 'doubted'
            when absence_counts.absent_count <= approvals.max_count then 'released'
            when {{ sync_contracts.exceeds_removal_limit('absence_counts.absent_count', 'absence_counts.live_count') }}
                then 'held'
            else 'released'
        end as outcome
    from absence_counts
    cross join source_errors
    left join approvals on approvals.action = 'remove'
)

{% set output_columns = dict(
    sync_contracts.get_staged_columns(), outcome=sync_contracts.get_string_type(), row_count='bigint'
) %}
{% set passthrough_columns = dict(zip(output_columns | list, output_columns | list) | list) %}
select
    {{ sync_contracts.render_padded_columns(output_columns, dict(
        passthrough_columns, content_hash=sync_contracts.hash_columns(fields), row_count='1',
        outcome="case when is_new then 'new' else 'changed' end",
    )) }}
from changed_rows
where
    not is_undated
    and not exists (
        select 1 from ({{ sync_contracts.select_erased_keys() }}) as erased_keys
        where erased_keys.record_key = changed_rows.owner_key
    )

union all

select
    {{ sync_contracts.render_padded_columns(output_columns, {
        'record_key': 'min(' ~ sync_contracts.collate_binary('record_key') ~ ')', 'source_name': 'source_name',
        'row_count': 'count(*)', 'outcome': "'undated'",
    }) }}
from changed_rows
where is_undated
group by changed_rows.source_name

union all

select
    {{ sync_contracts.render_padded_columns(output_columns, dict(
        passthrough_columns, is_deleted='true', outcome="'absent'", row_count='1',
        **dict.fromkeys(sync_contracts.get_identity_personal_columns() + ['content_hash'], 'null')
    )) }}
from expected_records
inner join removals on expected_records.scope_key = removals.scope_key
where expected_records.is_absent and removals.outcome = 'released'

union all

select
    {{ sync_contracts.render_padded_columns(
        output_columns, dict(record_key='scope_key', row_count='absent_count', outcome='outcome')
    ) }}
from removals

union all

select
    {{ sync_contracts.render_padded_columns(output_columns, {
        'row_count': 'count(*)', 'outcome': "case when is_delivered then 'compared' else 'undelivered' end",
    }) }}
from complete_records
group by complete_records.is_delivered

union all

select
    {{ sync_contracts.render_padded_columns(output_columns, {
        'record_key': 'versions.record_key', 'source_name': 'max(sources.source_name)', 'row_count': 'count(*)',
        'outcome': "case when count(case when version_rank = 1 and has_conflict then 1 end) > 0 then 'disputed' else 'repeated' end",
    }) }}
from versions
inner join sources on versions.source_number = sources.source_number
where versions.is_duplicate and versions.entity in ('company', 'person', 'campaign')
group by versions.record_key

union all

select
    {{ sync_contracts.render_padded_columns(output_columns, {
        'record_key': "min(case when error_code like 'unreadable%' or error_code = 'rounded_id' then example_key end)",
        'entity': "min(case when scopes.entity in ('campaign_member', 'lifecycle') then scopes.entity end)",
        'source_name': 'sources.source_name', 'row_count': 'coalesce(sum(row_count), 0)',
        'outcome': "case when count(row_count) > 0 then coalesce(error_code, 'read') when requires_rows then 'empty' else 'unused' end",
    }) }}
from sources
left join scopes on sources.source_number = scopes.source_number
group by sources.source_name, sources.requires_rows, scopes.error_code
