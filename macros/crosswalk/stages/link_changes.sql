{#
    The rows to append to the state table: one for each changed key, and one that verifies all matches with `is_seen`.
    A plan's released creates and removals become pending. Its `revision` follows the one that this model read,
    so of two concurrent models the later does not undo a pending create. Omitted for a plan on a stale export.
#}
{% macro select_link_changes(pipeline, stages) -%}
    {%- if not (pipeline.is_plan and sync_contracts.is_destination_stale(pipeline)) -%}
    {%- set now, text = sync_contracts.get_current_timestamp(), sync_contracts.get_string_type() -%}
    {%- set released_status = 'released.link_status' if pipeline.is_plan else sync_contracts.cast_to_string('null') -%}
    with changes as (
        select
            links.*,
            coalesce({{ released_status }}, links.next_status) as new_status,
            case {{ released_status }}
                when 'pending_removal' then {{ sync_contracts.render_public_id(pipeline, 'links.record_id') }}
                when 'pending' then null
                else links.next_id
            end as new_id,
            links.is_seen and {{ released_status }} is null as is_new_seen
        from {{ stages.link_statuses }} as links
        {%- if pipeline.is_plan %}
        left join (select key, link_status from {{ stages.released_actions }} as actions where link_status is not null) as released
            on links.key = released.key
        {%- endif %}
        {#- A removal that is released again for the same record adds no row. #}
        where links.is_changed or {{ released_status }} = 'pending' or ({{ released_status }} = 'pending_removal' and not coalesce(
            links.known_status = 'pending_removal' and links.known_id = {{ sync_contracts.render_public_id(pipeline, 'links.record_id') }}, false
        ))
    )

    select {{ sync_contracts._render_link_columns(pipeline, {
        'source_id': 'link_key',
        'revision': 'revision',
        'destination_id': 'new_id',
        'status': 'new_status',
        'is_seen': 'is_new_seen',
        'failures': 'failures',
        'first_seen': 'coalesce(first_seen, ' ~ now ~ ')',
        'last_verified': 'case when is_new_seen then ' ~ now ~ " when coalesce(known_status, '') != 'pending' and new_status != 'pending' then last_verified end",
        'secret_fingerprint': sync_contracts.compute_secret_fingerprint(pipeline.secret) if pipeline.crosswalk.hashes_keys else 'null',
        'restored_at': 'restored_at',
        'restored_by': 'restored_by',
        'restored_ids': sync_contracts._remove_live_id('restored_ids'),
    }) }}
    from changes

    union all

    select {{ sync_contracts._render_link_columns(pipeline, {'status': "'verified'", 'is_seen': 'true', 'first_seen': now, 'last_verified': now}) }}
    {%- endif -%}
{%- endmacro %}

{% macro _render_link_columns(pipeline, values) -%}
    {%- set all_values = dict(
        values, format_version=sync_contracts.get_crosswalk_format_version(), changed_at=sync_contracts.get_current_timestamp(), **pipeline.crosswalk.scope
    ) -%}
    {%- for name, type in sync_contracts.get_crosswalk_columns().items() %}
    cast({{ all_values.get(name, 'null') }} as {{ type }}) as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# A restored record that is live again can be deleted again, so its ID is removed from `id_list`. #}
{% macro _remove_live_id(id_list) -%}
    case when {{ id_list }} is null or live_rows != 1 then {{ id_list }} else
        {{ sync_contracts.regex_replace("replace(';' || " ~ id_list ~ " || ';', ';' || coalesce(record_id, '') || ';', ';')", '^;|;$', '') }}
    end
{%- endmacro %}
