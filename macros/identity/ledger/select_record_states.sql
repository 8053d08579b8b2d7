{# Selects the current canonical ID, tombstone and source state of each record in the ledger or the staged table. #}
{% macro select_record_states() %}
    {%- set ledger = sync_contracts.get_state_relation('identity_ledger') -%}
    with event_summaries as (
        select
            record_key,
            max(case when event in ('mint', 'link', 'unlink', 'merge', 'unmerge') then event_number end) as last_assignment_number,
            max(case when event = 'mint' then event_number end) as mint_number,
            max(case when event = 'mint' then canonical_id end) as minted_id,
            count(case when event = 'mint' and method = 'approved' then 1 end) > 0 as was_approved,
            count(case when event = 'erase' then 1 end) > 0 as is_erased,
            max(case when event = 'supersede' then event_number end) as supersede_number,
            max(case when event = 'delete' then event_number end) as delete_number,
            coalesce(max(case when event = 'restore' then event_number end), 0) as restore_number
        from {{ ledger }}
        where event not in ('decide', 'join', 'cut')
        group by record_key
    ),

    staged as (
        select
            record_key,
            {{ sync_contracts.get_record_key_parts() | join(', ') }},
            coalesce(loaded_at, updated_at) as seen_at,
            case
                when coalesce(merged_into, converted_into, source_id) != source_id then 'merged'
                when is_deleted then 'deleted'
                else 'live'
            end as source_state
        from {{ sync_contracts.get_state_relation('identity_staged') }}
        where entity in ('company', 'person', 'campaign')
    )

    select
        coalesce(staged.record_key, event_summaries.record_key) as record_key,
        {%- for part in sync_contracts.get_record_key_parts() %}
        case
            when staged.record_key is null then {{ sync_contracts.extract_key_part('event_summaries.record_key', part) }} else staged.{{ part }}
        end as {{ part }},
        {%- endfor %}
        staged.seen_at,
        staged.source_state,
        case
            when event_summaries.is_erased then 'erased'
            when event_summaries.supersede_number > event_summaries.restore_number then 'merged'
            when event_summaries.delete_number > event_summaries.restore_number then 'deleted'
        end as tombstone,
        event_summaries.minted_id,
        event_summaries.mint_number,
        coalesce(event_summaries.was_approved, false) as was_approved,
        last_assignments.canonical_id,
        last_assignments.method,
        last_assignments.decided_by as confirmed_by,
        coalesce(last_assignments.decided_at, last_assignments.recorded_at) as confirmed_at
    from staged
    full join event_summaries on staged.record_key = event_summaries.record_key
    left join {{ ledger }} as last_assignments on event_summaries.last_assignment_number = last_assignments.event_number
{% endmacro %}
