{#
    The rows of key_actions after the guard. A stale export holds every write.

    final_action, final_reason  `exception` and `held_<action>` for a held write
    hold_message                see held_actions
    written_fields              the fields that are sent, or null
    link_status                 the crosswalk status of a released create or removal
#}
{% macro select_released_actions(pipeline, stages) -%}
    {%- set is_write = "key_actions.action in ('create', 'update', 'remove')" -%}
    with guarded as (
        select
            key_actions.*,
            {%- if sync_contracts.is_destination_stale(pipeline) %}
            case when {{ is_write }} then 'stale' end as held_action,
            {{ sync_contracts.cast_to_string('null') }} as hold_message
            {%- else %}
            coalesce(held_clears.action, held_actions.action) as held_action,
            coalesce(held_clears.message, held_actions.message) as hold_message
            {%- endif %}
        from {{ stages.key_actions }} as key_actions
        left join {{ stages.held_actions }} as held_actions on key_actions.action = held_actions.action
        left join {{ stages.held_actions }} as held_clears
            on case when key_actions.action = 'update' and key_actions.has_clear then 'clear' end = held_clears.action
    )

    select
        *,
        case when held_action is null then action else 'exception' end as final_action,
        coalesce('held_' || held_action, reason) as final_reason,
        case
            when held_action is not null then null
            when reason = 'clear_fields' then filled_fields
            when action in ('update', 'create') then changed_fields
        end as written_fields,
        case
            when held_action is not null then null
            when action = 'create' and next_status != 'pending' then 'pending'
            when action = 'remove' and reason != 'clear_fields' and next_status is distinct from 'deleted' then 'pending_removal'
        end as link_status
    from guarded
{%- endmacro %}
