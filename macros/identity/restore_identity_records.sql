{# Appends a `restore` event for each tombstoned record that matches `request`, and returns the event count. Raises for an erased record. #}
{% macro restore_identity_records(request) %}
    {% set ledger = sync_contracts.get_state_relation('identity_ledger') %}
    {% if not adapter.get_columns_in_relation(ledger) %}{{ return(0) }}{% endif %}
    {% do sync_contracts.raise_if_newer_format('identity_ledger', sync_contracts.get_ledger_version()) %}
    {% do sync_contracts.raise_if_ledger_corrupt() %}

    {% set record_keys, record_ids = [], [] %}
    {% for record_key, source_system, source_id, is_erased, is_restorable in run_query(sync_contracts._select_requested_records(request)) %}
        {% if is_erased %}
            {{ sync_contracts.raise_error('Cannot restore the key: its record in system ' ~ source_system ~ ' was erased, and an erasure is permanent. Nothing was changed. Create a record with a new source_id instead.') }}
        {% elif is_restorable %}
            {% do record_keys.append(record_key) %}
            {% do record_ids.append((source_system, source_id)) %}
        {% endif %}
    {% endfor %}
    {% if record_ids | unique | list | length < record_ids | length %}
        {{ sync_contracts.raise_error(
            'Cannot restore the key in system ' ~ request.source_system ~ ': it matches tombstones in several accounts, environments or entities. Nothing was changed. '
            ~ 'Add the decision `new` with the entity, account and environment of the record to restore.'
        ) }}
    {% endif %}
    {% if not record_keys %}{{ return(0) }}{% endif %}

    {% set ledger_length = run_query('select count(*) from ' ~ ledger).rows[0][0] | int %}
    {% set run_end = ledger_length + record_keys | length %}
    {% set insert_statement %}
        insert into {{ ledger }} ({{ sync_contracts.get_ledger_columns() | join(', ') }})
        {%- for record_key in record_keys | sort(case_sensitive=true) %}
        select {{ sync_contracts.render_padded_columns(sync_contracts.get_ledger_columns(), {
            'format_version': sync_contracts.get_ledger_version(), 'event_number': ledger_length + loop.index, 'run_end': run_end,
            'recorded_at': sync_contracts.get_current_timestamp(), 'event': "'restore'",
            'record_key': sync_contracts.quote_literal(record_key),
            'decided_by': sync_contracts.quote_literal(request.restored_by), 'decided_at': sync_contracts.get_current_timestamp(),
        }) }}
        {{ 'union all' if not loop.last }}
        {%- endfor %}
    {% endset %}
    {% do run_query(insert_statement) %}
    {% do run_query('insert into ' ~ sync_contracts.get_state_relation('identity_ledger_lengths') ~ ' values (' ~ run_end ~ ')') %}
    {{ return(record_keys | length) }}
{% endmacro %}

{#
    Selects the source record of request.key and its destination records: request.destination_id if it is set,
    otherwise the records that share the source record's canonical ID.
#}
{% macro _select_requested_records(request) %}
    {%- set quote_literal = sync_contracts.quote_literal -%}
    {%- set entity = sync_contracts.normalize_entity(quote_literal(request.entity)) -%}
    {%- set source_entity = sync_contracts.normalize_entity(quote_literal(request.source_object)) -%}
    with record_states as (
        {{ sync_contracts.select_record_states() }}
    ),

    flagged_records as (
        select
            *,
            source_system = {{ quote_literal(request.source_system) }} and {{ sync_contracts._is_same_record_id('source_id', request.key) }} as is_source,
            source_system = {{ quote_literal(request.destination_system) }} as is_in_destination,
            {{ sync_contracts._is_same_record_id('source_id', request.destination_id) }} as has_destination_id
        from record_states
        {%- if request.is_flow %}
        where
            not {{ sync_contracts.is_test_environment('environment') }}
            and (
                entity = {{ entity }}
                or (entity = {{ source_entity }} and source_system = {{ quote_literal(request.source_system) }})
                {#- For any other object, such as an audience, the entity is unknown, so an erased record of any entity matches. #}
                or (tombstone = 'erased' and coalesce({{ entity }}, '') not in ('company', 'person', 'campaign'))
            )
        {%- endif %}
    ),

    grouped_records as (
        select
            *,
            count(case when is_source then 1 end) over (partition by coalesce(canonical_id, record_key)) > 0 as is_linked_to_source
        from flagged_records
    )

    select
        record_key,
        source_system,
        source_id,
        coalesce(tombstone = 'erased', false) as is_erased,
        coalesce(tombstone = 'deleted' or (tombstone = 'merged' and source_state = 'live'), false) as is_restorable
    from grouped_records
    where is_source or (is_in_destination and {{ 'has_destination_id' if request.destination_id else 'is_linked_to_source' }})
{% endmacro %}

{% macro _is_same_record_id(column, record_id) -%}
    {{ sync_contracts.normalize_record_id(column) }} = {{ sync_contracts.normalize_record_id(sync_contracts.quote_literal(record_id)) }}
{%- endmacro %}
