{# The rows of the user's crosswalk that belong to this flow, with their `link_key`. Omitted if there is none. #}
{% macro select_user_links(pipeline, stages) -%}
    {%- set crosswalk = pipeline.crosswalk -%}
    {%- if sync_contracts.has_rows(crosswalk.user_relation, crosswalk.scope_condition) -%}
    select
        {{ sync_contracts.render_link_key(pipeline, 'source_id') }} as link_key,
        source_id, destination_id, status, failures, last_verified, changed_at, restored_at, restored_by, restored_ids,
        is_chosen, is_generated, is_test, is_hashed,
        {#- The command's file has no is_seen column, and each plan sets one last_verified on all matches in its export. #}
        coalesce(last_verified = max(case when is_generated then last_verified end) over (), false) and is_generated as is_in_last_export
    from {{ crosswalk.user_relation }}
    where {{ crosswalk.scope_condition }}
    {%- endif -%}
{%- endmacro %}
