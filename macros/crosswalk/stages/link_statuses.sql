{#
    The rows of link_candidates, with:

    next_status, next_id, is_seen, failures  the key's crosswalk row after this export
    is_changed                               that row differs from the stored one
    is_awaited                               a released create may still be in progress
#}
{% macro select_link_statuses(pipeline, stages) -%}
    {%- set created_id = 'create_results.record_id' if stages.create_results else sync_contracts.cast_to_string('null') -%}
    {%- set failures = 'coalesce(create_results.failures, 0)' if stages.create_results else '0' -%}
    with transitions as (
        select
            candidates.*,
            {{ created_id }} as created_id,
            greatest(known_failures, {{ failures }}) as failures,
            case
                when known_status = 'deleted' then 'deleted'
                when live_rows > 0 then case
                    when status in ('unexpected', 'still_present', 'removed', 'mangled_copy')
                        and coalesce(known_status, 'pending_removal') = 'pending_removal' then known_status
                    when live_rows > 1 then 'ambiguous'
                    else 'matched'
                end
                when status in ('mangled', 'case_collision', 'shared_record') or missing_cause = 'out_of_scope' then known_status
                when ended_state is not null then case when ended_state = 'deleted' then 'deleted' else 'merged' end
                {{- sync_contracts._render_removal_transitions(pipeline, stages) }}
                when coalesce(known_status, 'unmatched') in ('pending', 'unmatched') and {{ created_id }} is not null then 'matched'
                {#- Passing the same results again must not release a second retry. #}
                when known_status = 'pending' and {{ failures }} > known_failures then 'unmatched'
                when known_status = 'pending' and retry_at < {{ sync_contracts._get_absence_time(pipeline) }} then 'unmatched'
                else coalesce(known_status, case when status = 'missing' then 'unmatched' end)
            end as next_status
        from {{ stages.link_candidates }} as candidates
        {%- if stages.create_results %}
        left join {{ stages.create_results }} as create_results on candidates.link_key = create_results.link_key
        {%- endif %}
        {%- if stages.removal_results %}
        left join {{ stages.removal_results }} as removal_results
            on {{ sync_contracts.normalize_record_id("(case when known_status = 'pending_removal' then known_id end)") }} = removal_results.normalized_id
        {%- endif %}
    ),

    next_links as (
        select
            *,
            case
                when next_status in ('ambiguous', 'unmatched', 'pending') then null
                when next_status = 'merged' then coalesce({{ sync_contracts.render_public_id(pipeline, 'survivor_id') }}, known_id)
                when next_status = 'matched' and live_rows = 1 then {{ sync_contracts.render_public_id(pipeline, 'record_id') }}
                when next_status = 'matched' and created_id is not null then coalesce(known_id, {{ sync_contracts.render_public_id(pipeline, 'created_id') }})
                when known_status = 'restored' and next_status = 'deleted' then {{ sync_contracts.render_public_id(pipeline, 'inactive_record_id') }}
                else coalesce(known_id, {{ sync_contracts.render_public_id(pipeline, 'inactive_record_id') }})
            end as next_id,
            coalesce(next_status = 'matched' and live_rows = 1, false) as is_seen
        from transitions
    )

    select
        *,
        next_status is not null
        and (next_status != coalesce(known_status, '') or coalesce(next_id, '') != coalesce(known_id, '') or is_seen != was_seen or needs_hashing) as is_changed,
        coalesce(
            next_status in ('pending', 'matched') and live_rows = 0
            and (next_status != coalesce(known_status, '') or retry_at > {{ sync_contracts.get_current_timestamp() }}),
            false
        ) as is_awaited
    from next_links
{%- endmacro %}

{#
    The `when` clauses for an absent record whose removal was expected. Leaving an audience or having
    fields cleared leaves no tombstone. Absence proves a deletion only in an export that lacks no other known record.
#}
{% macro _render_removal_transitions(pipeline, stages) -%}
    {%- set is_removal_expected = "(known_status = 'pending_removal' or (status = 'removed' and known_status in ('matched', 'ambiguous')))" -%}
    {%- set is_unexplained_absence %}
        known_status = 'matched' and live_rows = 0 and ended_state is null and missing_cause is null and last_verified is not null
        and (status = 'missing' or (status is null and is_in_last_export))
    {%- endset -%}
    {%- if pipeline.flow.removal_policy in ('exit_audience', 'clear_fields') %}
        when {{ (pipeline.counts.keyed_rows > 0) | lower }} and {{ is_removal_expected }} then 'unmatched'
    {%- else %}
        {%- if stages.removal_results %}
        when removal_results.normalized_id is not null then 'deleted'
        {%- endif %}
        {%- if pipeline.counts.keyed_rows and not sync_contracts.is_destination_stale(pipeline) and not sync_contracts.has_rows(stages.link_candidates, is_unexplained_absence) %}
        when {{ is_removal_expected }} and coalesce(status, 'removed') in ('removed', 'not_live') then 'deleted'
        {%- endif %}
    {%- endif %}
{%- endmacro %}

{#
    SQL for the time up to which an export that lacks a key proves that its create failed. If the
    destination rejects a second record with the key, a retry is safe however old the export is.
#}
{% macro _get_absence_time(pipeline) %}
    {% if pipeline.export_time %}{{ return('null' if pipeline.export_time.is_in_future else pipeline.export_time.sql) }}{% endif %}
    {{ return(sync_contracts.get_current_timestamp() if pipeline.flow.destination_unique else 'null') }}
{% endmacro %}

{# The columns of link_statuses that a plan reads, for a run with no crosswalk. The export still shows deleted and merged records. #}
{% macro select_link_statuses_from_export(pipeline, stages) -%}
    select
        *,
        key as link_key,
        case when missing_cause in ('merged', 'converted') then 'merged' else 'unmatched' end as next_status,
        coalesce(survivor_id, inactive_record_id) as next_id,
        false as is_awaited
    from {{ stages.observed_keys }} as observed_keys
{%- endmacro %}
