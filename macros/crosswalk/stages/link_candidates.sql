{#
    The full join of observed_keys and known_links, without the unchanged pairs whose row stays as it is.
    `status` is null for a key that only the crosswalk has.

    known_*, was_seen          from known_links, as are is_in_last_export and needs_hashing
    missing_cause              null if `restore` has cleared the deletions that the export shows
    ended_state, survivor_id   the state of the key's last record, if it has no live one; see ended_records
    retry_at                   when an unconfirmed create may be released again
#}
{% macro select_link_candidates(pipeline, stages) -%}
    {%- set is_restored_record = 'position(\';\' || %s || \';\' in \';\' || known.restored_ids || \';\') > 0' -%}
    {%- set retry_at = sync_contracts.add_seconds('known.changed_at', (60 * (pipeline.flow.freshness_target_minutes or 60)) | int) -%}
    with joined as (
        select
            observed.key, observed.status, observed.record_id, observed.record_ids, observed.is_unchanged,
            coalesce(observed.live_rows, 0) as live_rows,
            coalesce(observed.link_key, known.link_key) as link_key,
            observed.missing_cause,
            observed.inactive_record_id,
            observed.survivor_id,
            coalesce(
                observed.missing_cause = 'deleted' and known.restored_at is not null
                and (observed.inactive_record_id is null or {{ is_restored_record | format('observed.inactive_record_id') }})
                and observed.ended_rows <= coalesce(length(known.restored_ids) - length(replace(known.restored_ids, ';', '')), 0) + 1,
                false
            ) as is_deletion_restored,
            known.status as known_status,
            known.destination_id as known_id,
            coalesce({{ is_restored_record | format('known.destination_id') }}, false) as is_known_id_restored,
            coalesce(known.is_seen, false) as was_seen,
            known.is_in_last_export,
            coalesce(known.needs_hashing, false) as needs_hashing,
            coalesce(known.failures, 0) as known_failures,
            coalesce(known.revision, 0) + 1 as revision,
            known.first_seen, known.last_verified, known.restored_at, known.restored_by, known.restored_ids,
            case when known.last_verified is null or known.status = 'pending' then {{ retry_at }} end as retry_at
        from (select *, {{ sync_contracts.render_link_key(pipeline, 'key') }} as link_key from {{ stages.observed_keys }} as observed_keys) as observed
        full join {{ stages.known_links }} as known on observed.link_key = known.link_key
        where not coalesce(
            observed.is_unchanged and known.status = 'matched' and known.is_seen
            and coalesce(known.destination_id, '') = coalesce({{ sync_contracts.render_public_id(pipeline, 'observed.record_id') }}, ''),
            false
        )
    ),

    candidates as (
        select
            *,
            case when live_rows = 0 then coalesce(
                case when not is_known_id_restored then known_id end, case when not is_deletion_restored then inactive_record_id end
            ) end as last_record_id
        from joined
    )

    select
        key, status, record_id, record_ids, is_unchanged, live_rows, link_key,
        known_status, known_id, was_seen, is_in_last_export, needs_hashing, known_failures, revision,
        first_seen, last_verified, restored_at, restored_by, restored_ids, retry_at,
        case when not is_deletion_restored then missing_cause end as missing_cause,
        case when not is_deletion_restored then inactive_record_id end as inactive_record_id,
        {%- if stages.ended_records %}
        ended_records.state as ended_state,
        coalesce(ended_records.survivor_id, candidates.survivor_id) as survivor_id
    from candidates
    left join {{ stages.ended_records }} as ended_records on {{ sync_contracts.normalize_record_id('last_record_id') }} = ended_records.normalized_id
        {%- else %}
        {{ sync_contracts.cast_to_string('null') }} as ended_state,
        survivor_id
    from candidates
        {%- endif %}
{%- endmacro %}
