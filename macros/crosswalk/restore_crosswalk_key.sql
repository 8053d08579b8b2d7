{# Returns `has_crosswalk_tombstone` and the tombstone's `destination_id`, as a plan of the request's flow would read them. #}
{% macro find_crosswalk_tombstone(request) %}
    {% set pipeline = sync_contracts._configure_restore_pipeline(request) %}
    {% if not pipeline %}{{ return({}) }}{% endif %}
    {% for row in run_query('select destination_id from (' ~ sync_contracts._select_tombstone(pipeline, request) ~ ') as tombstone') %}
        {{ return({'has_crosswalk_tombstone': true, 'destination_id': row[0]}) }}
    {% endfor %}
    {{ return({}) }}
{% endmacro %}

{# Appends the revision that clears the tombstone. Plans then ignore the deletion of the records in `restored_ids`. #}
{% macro restore_crosswalk_key(request) %}
    {% if not request.has_crosswalk_tombstone %}{{ return(none) }}{% endif %}
    {% set pipeline = sync_contracts._configure_restore_pipeline(request) %}
    {% set columns, now = sync_contracts.get_crosswalk_columns(), sync_contracts.get_current_timestamp() %}
    {% set statement %}
        insert into {{ sync_contracts.get_state_relation('crosswalk') }} ({{ columns | join(', ') }})
        select {{ sync_contracts.render_padded_columns(columns, dict(
            pipeline.crosswalk.scope,
            format_version=sync_contracts.get_crosswalk_format_version(),
            source_id='link_key',
            revision='coalesce(revision, 0) + 1',
            destination_id='destination_id',
            status="'restored'",
            is_seen='false',
            failures='failures',
            first_seen='coalesce(first_seen, ' ~ now ~ ')',
            last_verified='last_verified',
            changed_at=now,
            secret_fingerprint=sync_contracts.compute_secret_fingerprint(pipeline.secret) if pipeline.crosswalk.hashes_keys else 'null',
            restored_at=now,
            restored_by=sync_contracts.quote_literal(request.restored_by),
            restored_ids="concat_ws(';', nullif(restored_ids, ''), destination_id)",
        )) }}
        from ({{ sync_contracts._select_tombstone(pipeline, request) }}) as tombstone
    {% endset %}
    {% do run_query(statement) %}
{% endmacro %}

{# Returns the part of a plan's pipeline that the crosswalk's macros read, or none if the flow has no crosswalk. #}
{% macro _configure_restore_pipeline(request) %}
    {% if not request.is_flow %}{{ return(none) }}{% endif %}
    {% set user_relation, state_relation = ref('sync_contracts', 'stg_sync__crosswalk'), sync_contracts.get_state_relation('crosswalk') %}
    {% for relation in (user_relation, state_relation) if 'restored_at' not in adapter.get_columns_in_relation(relation) | map(attribute='name') %}
        {{ sync_contracts.raise_error(relation.identifier ~ ' is absent or in an earlier format. Run `dbt build` before restore.') }}
    {% endfor %}
    {% do sync_contracts.raise_if_newer_format('crosswalk', sync_contracts.get_crosswalk_format_version()) %}
    {% do sync_contracts.raise_if_secret_differs(state_relation, state_relation.identifier) %}
    {% set pipeline = {
        'flow': {
            'source_system': request.source_system, 'destination_system': request.destination_system,
            'destination_object': request.entity, 'match_key': request.match_key,
        },
        'secret': sync_contracts.get_hash_secret(),
        'hides_keys': sync_contracts.has_rows(
            ref('sync_contracts', 'stg_sync__fields'), 'pii and destination_field = ' ~ sync_contracts.quote_literal(request.match_key)
        ),
    } %}
    {{ return(pipeline if sync_contracts.configure_crosswalk(pipeline) else none) }}
{% endmacro %}

{% macro _select_tombstone(pipeline, request) -%}
    {%- set user_links = sync_contracts.select_user_links(pipeline, {}) | trim -%}
    select * from ({{ sync_contracts.select_known_links(pipeline, {'user_links': user_links and '(' ~ user_links ~ ')'}) }}) as known_links
    where status = 'deleted' and link_key = {{ sync_contracts.render_link_key(pipeline, sync_contracts.quote_literal(request.key)) }}
{%- endmacro %}
