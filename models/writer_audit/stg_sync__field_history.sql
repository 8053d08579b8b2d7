-- Values may be personal and the audit tests them only for equality, so only their fingerprints are stored.
{{ config(post_hook="{{ sync_contracts.raise_if_rows_exist(sync_contracts.select_history_errors(this)) }}") }}
{% set audited_flow = sync_contracts.get_config_var('audited_flow') %}
{% set churn_pattern = 'churn|cancel|lost|inactive|expired|terminated|former' %}

with history_rows as (
    {{ sync_contracts.field_history(sync_contracts.get_input_relation('sync_field_history')) }}
),

-- With --flow, the flow's row supplies destination_system and object, so the history file can omit them.
defaults as (
    select
        min(destination_system) as destination_system,
        min(destination_object) as object
    from {{ ref('sync_contracts', 'stg_sync__flows') }}
    where flow_id = {{ sync_contracts.quote_literal(audited_flow) }}
),

cells as (
    select
        lower({{ sync_contracts.trim_to_null('destination_system') }}) as destination_system,
        {{ sync_contracts.normalize_object_name(sync_contracts.trim_to_null('object')) }} as object,
        {{ sync_contracts.trim_to_null('record_id') }} as record_id,
        lower({{ sync_contracts.trim_to_null('field') }}) as field,
        case
            when coalesce(value, '') != {{ sync_contracts.get_unrecorded_value() }}
                then {{ sync_contracts.compute_fingerprint(
                    "coalesce(" ~ sync_contracts.trim_to_null('value') ~ ", '')"
                ) }}
        end as value_fingerprint,
        {{ sync_contracts.trim_to_null('value') }} is not null as has_value,
        {{ sync_contracts.matches_regex('lower(value)', churn_pattern) }} as is_churn,
        changed_at,
        upper({{ sync_contracts.trim_to_null('source_type') }}) as source_type,
        {{ sync_contracts.trim_to_null('source_id') }} as source_id,
        {{ sync_contracts.trim_to_null('user_id') }} as user_id
    from history_rows
),

date_format as {{ sync_contracts.render_materialized_hint() }}(
    select {{ sync_contracts.infer_date_order('changed_at') }} as date_order
    from cells
),

-- A field that has no value in any row was exported without values, and was not cleared each time.
populated_fields as (
    select distinct
        coalesce(object, '') as object,
        field
    from cells
    where has_value
)

-- An append-mode loader, or an overlap between exports, repeats a change.
select distinct
    coalesce(defaults.destination_system, cells.destination_system) as destination_system,
    coalesce(cells.object, {{ sync_contracts.normalize_object_name('defaults.object') }}) as object,
    cells.record_id,
    cells.field,
    case when populated_fields.field is not null then cells.value_fingerprint end as value_fingerprint,
    cells.is_churn,
    {{ sync_contracts.parse_timestamp('cells.changed_at', 'date_format.date_order') }} as changed_at,
    cells.source_type,
    {{ sync_contracts.normalize_writer_id("coalesce(cells.source_id, 'userId:' || cells.user_id)") }} as source_id,
    case when cells.source_id like '%@%' then {{ sync_contracts.normalize_writer_id('cells.user_id') }} end as user_id
from cells
cross join date_format
cross join defaults
left join populated_fields
    on
        coalesce(cells.object, '') = populated_fields.object
        and cells.field = populated_fields.field
where coalesce(cells.record_id, cells.field, cells.source_type, cells.source_id) is not null
