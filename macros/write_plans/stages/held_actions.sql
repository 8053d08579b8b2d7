{#
    The guard: each `action` (remove, create, clear or update) whose writes are all held, with a `message`.
    A stale source causes mass removal, a truncated export mass creation, and a faulty join
    mass clearing or overwriting.
#}
{% macro select_held_actions(pipeline, stages) -%}
    {%- set live_count, fields = pipeline.counts.live_keyed_rows, pipeline.written_fields -%}
    with action_counts as (
        {#- A duplicated key that would be removed is an exception, and still counts toward the removal limit. #}
        select 'remove' as action, coalesce(sum(live_rows), 0) as record_count
        from {{ stages.key_actions }} as key_actions
        where action = 'remove' or (reason = 'duplicate' and status != 'duplicate')
        {%- for action, condition in {
            'create': "action = 'create'", 'clear': "action = 'update' and has_clear", 'update': "action = 'update' and has_set",
        }.items() %}
        union all
        select '{{ action }}', count(*) from {{ stages.key_actions }} as key_actions where {{ condition }}
        {%- endfor %}
    ),

    value_counts as (
        select cells.position, count(*) as record_count, count(distinct cells.old_value) as old_value_count
        from {{ stages.planned_cells }} as cells
        inner join {{ stages.key_actions }} as key_actions on cells.key = key_actions.key
        where cells.effect = 'set' and key_actions.action = 'update'
        group by cells.position, cells.new_value
    ),

    field_counts as (
        select
            {{ sync_contracts.get_field_attribute(fields, 'name') }} as field_name,
            {{ sync_contracts.get_field_attribute(fields, 'row.max_change_percent', sync_contracts.get_float_type()) }} as max_change_percent,
            sum(record_count) as record_count,
            max(case when old_value_count > 10 then record_count else 0 end) as collapsed_count
        from value_counts
        group by position
    ),

    held_fields as (
        select {{ sync_contracts.aggregate_strings('field_name') }} as field_names
        from field_counts
        where
            record_count > 10 and case
                when max_change_percent is null then record_count * 4 > {{ live_count }} or record_count > 10000
                else record_count * 100 > max_change_percent * {{ live_count }} or (max_change_percent < 100 and collapsed_count * 4 > {{ live_count }})
            end
    ),

    guarded_actions as (
        select
            action_counts.*,
            (select field_names from held_fields) as field_names,
            approvals.max_count,
            approvals.action is not null as has_approval
        from action_counts
        left join ({{ pipeline.approvals }}) as approvals on action_counts.action = approvals.action
        where action_counts.record_count > 0
    ),

    exceeded_limits as (
        select
            *,
            record_count > coalesce(max_count, 0) and case action
                when 'update' then field_names is not null
                when 'remove' then {{ sync_contracts.exceeds_removal_limit('record_count', live_count) }}
                else (record_count > 10 and {{ sync_contracts.exceeds_removal_limit('record_count', live_count) }}) or {{ (live_count == 0) | lower }}
            end as is_exceeded
        from guarded_actions
    )

    select
        action,
        {{ sync_contracts.format_count('record_count', 'record') }} || ' would be '
        || case action when 'remove' then 'removed' when 'clear' then 'cleared' when 'update' then 'updated' else 'created' end
        || ', against {{ live_count }} live, so none is: '
        || case
            when not is_exceeded then 'together with the held removals they look like changed keys.'
            when action = 'update' then 'check the source of ' || field_names || ', and then approve them or set max_change_percent.'
            else 'check that the ' || case action when 'create' then 'export' else 'source' end || ' is complete, and then approve them.'
        end
        || case
            when not (is_exceeded and has_approval) then ''
            when max_count is null then ' The approval has expired, or lacks an approver, a count or a date such as 2026-03-04.'
            else ' The approval covers only ' || {{ sync_contracts.cast_to_string('max_count') }} || '.'
        end as message
    from (select *, count(case when action = 'remove' and is_exceeded then 1 end) over () > 0 as has_held_removals from exceeded_limits) as limits
    where is_exceeded or (action = 'create' and has_held_removals)
{%- endmacro %}
