{# Each key of link_statuses that is in an input, with the columns of planned_keys, its `action` before the guard, and the `reason`. #}
{% macro select_key_actions(pipeline, stages) -%}
    {%- set flow, crosswalk = pipeline.flow, pipeline.get('crosswalk') -%}
    {%- set has_no_record_id = sync_contracts.matches_regex("coalesce(links.record_id, '')", '^ *$|^[0-9]+[.,][0-9]*([eE][-+]?[0-9]+)?$|^[0-9][eE][+][0-9]+$')
        if pipeline.destination.id else 'false' -%}
    {%- set is_placeholder -%}
        (links.key = '-' or {{ sync_contracts.is_null_like('links.key') }} or {{ sync_contracts.is_null_marker('links.key') }} or {{ sync_contracts.is_rounded_number('links.key') }})
    {%- endset -%}
    {%- set references_record = "status = 'missing' and (next_status in ('merged', 'matched') or missing_cause = 'key_changed')" -%}
    {%- set has_referenced_records = sync_contracts.has_removal_policy(pipeline) and sync_contracts.has_rows(stages.link_statuses, references_record) -%}
    {%- set has_unassigned_tombstones = crosswalk and sync_contracts.has_rows(crosswalk.user_relation, sync_contracts._is_unassigned_tombstone()) -%}
    with reasons as (
        select
            links.key, links.status, links.record_id, links.record_ids, links.live_rows, links.next_status,
            coalesce(links.next_id, links.inactive_record_id) as last_record_id,
            {%- for column in ('error', 'invalid_fields', 'changed_fields', 'filled_fields', 'has_set', 'has_clear') %}
            planned.{{ column }},
            {%- endfor %}
            {%- for field in pipeline.written_fields %}
            planned.old_{{ field.position }}, planned.new_{{ field.position }},
            {%- endfor %}
            case
                {%- for status, reason in {
                    'repeated': 'repeated_key', 'expected_and_absent': 'expected_and_absent', 'duplicate': 'duplicate',
                    'shared_record': 'shared_record', 'mangled': 'mangled_key', 'mangled_copy': 'mangled_twin',
                    'case_collision': 'case_collision', 'pending': 'in_flight', 'removed': 'already_gone',
                }.items() %}
                when links.status = '{{ status }}' then '{{ reason }}'
                {%- endfor %}

                when links.status = 'matched' then case
                    when links.next_status = 'deleted' then 'tombstoned'
                    when planned.destination_version = 'newer' and coalesce(planned.changed_fields, planned.error) is not null then 'stale_event'
                    when planned.error is not null then planned.error
                    when planned.changed_fields is null then case when planned.has_kept then 'not_owner' else 'unchanged' end
                    when planned.destination_version = 'unknown' then 'unknown_version'
                    when {{ has_no_record_id }} then 'no_record_id'
                    else 'changed'
                end

                when links.status = 'missing' then case
                    when links.missing_cause in ('converted', 'key_changed') then links.missing_cause
                    when links.next_status = 'merged' or links.missing_cause = 'merged' then 'merged_away'
                    when links.next_status = 'deleted' or links.missing_cause = 'deleted' then 'tombstoned'
                    {%- if has_unassigned_tombstones %}
                    when unassigned.link_key is not null and links.restored_at is null then 'tombstoned'
                    {%- endif %}
                    when links.missing_cause = 'out_of_scope' then 'out_of_scope'
                    {%- if sync_contracts._repeats_pending_creates(pipeline) %}
                    when links.is_awaited and links.next_status != 'pending' then 'pending_create'
                    {%- else %}
                    when links.is_awaited then 'pending_create'
                    when links.next_status = 'pending' then 'unconfirmed_create'
                    {%- endif %}
                    when links.next_status not in ('unmatched', 'restored', 'pending') then 'record_missing'
                    {%- if flow.creates_records and flow.match_key_kind != 'destination_id' %}
                    when {{ sync_contracts.is_failed_lookup('links.key') }} then 'failed_lookup'
                    {#- A totals row reaches a plan only through a seed or a table: the file reader removes it. #}
                    when {{ is_placeholder }} or {{ sync_contracts.matches_regex('lower(links.key)', '^((grand |sub)?totals?|sum):?$') }} then 'placeholder_key'
                    {%- if pipeline.written_fields %}
                    {#- A spreadsheet pads a footer such as `Exported by Finance` to the table's width. #}
                    when position(' ' in links.key) > 0 and coalesce(planned.changed_fields, planned.error) is null then 'placeholder_key'
                    {%- endif %}
                    {%- if stages.similar_keys %}
                    when similar_keys.key is not null then 'lookalike_key'
                    {%- endif %}
                    else coalesce(planned.error, 'new')
                    {%- else %}
                    else 'no_match'
                    {%- endif %}
                end

                {%- if flow.membership_contract != 'current' or not pipeline.counts.expected_keyed %}
                when links.status = 'unexpected' then 'not_in_source'
                {%- endif %}
                {%- if not sync_contracts.has_removal_policy(pipeline) %}
                else 'no_removal_policy'
                {%- else %}
                when links.live_rows > 1 then 'duplicate'
                {%- if flow.removal_policy == 'clear_fields' %}
                when planned.filled_fields is null then 'already_gone'
                {%- endif %}
                {%- if has_referenced_records %}
                when referenced_records.normalized_id is not null then case when referenced_records.is_survivor then 'merge_survivor' else 'key_changed' end
                {%- endif %}
                when {{ is_placeholder }} or {{ sync_contracts.is_failed_lookup('links.key') }} then 'placeholder_key'
                when {{ has_no_record_id }} then 'no_record_id'
                else '{{ flow.removal_policy }}'
                {%- endif %}
            end as reason
        from {{ stages.link_statuses }} as links
        left join {{ stages.planned_keys }} as planned on links.key = planned.key
        {%- if stages.similar_keys %}
        left join {{ stages.similar_keys }} as similar_keys on links.key = similar_keys.key
        {%- endif %}
        {%- if has_referenced_records %}
        {#- A record is not removed while it is the last known record of a key that is still expected. #}
        left join (
            select normalized_id, count(case when next_status = 'merged' then 1 end) > 0 as is_survivor
            from (
                select next_status, {{ sync_contracts.normalize_record_id('coalesce(next_id, inactive_record_id)') }} as normalized_id
                from {{ stages.link_statuses }} as link_statuses
                where {{ references_record }}
            ) as record_references
            group by normalized_id
        ) as referenced_records on {{ sync_contracts.normalize_record_id("(case when links.status = 'unexpected' then links.record_id end)") }} = referenced_records.normalized_id
        {%- endif %}
        {%- if has_unassigned_tombstones %}
        left join (
            select distinct {{ sync_contracts.render_link_key(pipeline, 'source_id') }} as link_key
            from {{ crosswalk.user_relation }}
            where {{ sync_contracts._is_unassigned_tombstone() }}
        ) as unassigned on links.link_key = unassigned.link_key
        {%- endif %}
        where links.status != 'not_live' and not (links.is_unchanged and links.next_status != 'deleted')
        {{ sync_contracts.render_optimization_fence() }}
    )

    select
        *,
        case
            when reason = 'changed' then 'update'
            when reason = 'new' then 'create'
            when reason in ('delete', 'archive', 'clear_fields', 'exit_audience') then 'remove'
            when {{ sync_contracts.is_one_of('reason', sync_contracts.get_exception_messages() | list) }} then 'exception'
            else 'skip'
        end as action
    from reasons
{%- endmacro %}

{# A tombstone whose systems or entity match no flow may still belong to this flow. #}
{% macro _is_unassigned_tombstone() -%}
    flow_id is null and status = 'deleted' and not is_test
{%- endmacro %}

{# Building a model sends no write, so a create is repeated until it is confirmed. That requires a unique key, which makes the upsert idempotent. #}
{% macro _repeats_pending_creates(pipeline) %}
    {{ return(not pipeline.for_load_files and pipeline.flow.destination_unique and not pipeline.counts.duplicated_keys) }}
{% endmacro %}
