{#
    The current crosswalk row of each `link_key`, in the state table's columns. The state table is newer than
    the user's crosswalk, but a tombstone in either one applies until it is restored.

    is_in_last_export  the previous export showed the match
    needs_hashing      the command wrote the row before its key was marked personal
#}
{% macro select_known_links(pipeline, stages) -%}
    with stored as (
        {{ sync_contracts.select_current_links(pipeline.crosswalk.scope_condition, sync_contracts.render_link_key(pipeline, 'source_id')) }}
    )

    {%- if stages.user_links %}

    select
        coalesce(stored.source_id, user_link.link_key) as link_key,
        case when user_link.status = 'deleted' and stored.restored_at is null then 'deleted' else coalesce(stored.status, user_link.status) end as status,
        {%- for column in ('destination_id', 'last_verified', 'restored_at', 'restored_by', 'restored_ids') %}
        case when stored.source_id is null then user_link.{{ column }} else stored.{{ column }} end as {{ column }},
        {%- endfor %}
        coalesce(stored.failures, user_link.failures) as failures,
        coalesce(stored.changed_at, user_link.changed_at) as changed_at,
        coalesce(stored.is_seen, false) as is_seen,
        coalesce(stored.is_seen, user_link.is_in_last_export, false) as is_in_last_export,
        {{ 'stored.source_id is null and user_link.is_generated and not user_link.is_hashed' if pipeline.crosswalk.hashes_keys else 'false' }} as needs_hashing,
        stored.revision,
        stored.first_seen
    from stored
    full join (select * from {{ stages.user_links }} as user_links where is_chosen) as user_link on stored.source_id = user_link.link_key
    {%- else %}

    select
        source_id as link_key, status, destination_id, last_verified, restored_at, restored_by, restored_ids, failures, changed_at,
        coalesce(is_seen, false) as is_seen, coalesce(is_seen, false) as is_in_last_export, false as needs_hashing, revision, first_seen
    from stored
    {%- endif %}
{%- endmacro %}
