-- This run's events. The post-hooks append them to the ledger in one statement, and then delete erased values.
{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    pre_hook="{{ sync_contracts.require_table_materialization() }}",
    post_hook=[
        "{{ sync_contracts.lock_table(sync_contracts.get_state_relation('identity_ledger')) }}",
        "{{ sync_contracts.raise_if_ledger_changed() }}",
        "{{ sync_contracts.append_to_state_table('identity_ledger', sync_contracts.get_ledger_columns()) }}",
        "{{ sync_contracts.record_ledger_length() }}",
        "{{ sync_contracts.analyze_table(sync_contracts.get_state_relation('identity_ledger')) }}",
        "{{ sync_contracts.delete_erased_rows(sync_contracts.get_state_relation('identity_staged'), 'owner_key') }}",
        "{{ sync_contracts.delete_erased_model_rows('int_identity__source_rows', 'owner_key') }}",
        "{{ sync_contracts.delete_erased_model_rows('int_identity__incoming_records', 'owner_key') }}",
        "{{ sync_contracts.delete_erased_rows(sync_contracts.get_state_relation('identity_features')) }}",
        "{{ sync_contracts.delete_erased_model_rows('int_identity__records') }}",
        "{{ sync_contracts.delete_erased_model_rows('int_identity__new_features') }}",
        "{{ sync_contracts.delete_erased_model_rows('int_identity__features') }}",
    ],
) }}

{% set previous_state = ref('sync_contracts', 'int_identity__previous_state').render() %}
{% set decisions = ref('sync_contracts', 'int_identity__decisions').render() %}
{% set assignments = ref('sync_contracts', 'int_identity__assignments').render() %}
{% set event_columns = (sync_contracts.get_ledger_columns().items() | list)[4:] %}
{% set output_columns = dict(event_columns, phase='integer', sort_key='bigint') %}
{% set decision_columns = {'decided_by': 'decided_by', 'decided_at': 'decided_at'} %}

with reassigned_records as (
    select
        *,
        coalesce(previous_id, case when should_mint then owned_id end) as from_id
    from {{ assignments }}
    where
        case
            when should_mint and previous_id is null then next_id != owned_id
            else next_id is distinct from previous_id or method is distinct from previous_method
        end
),

-- A link is stored only when its group has a canonical ID. Otherwise each run derives it from the current data.
links as (
    select
        links.*,
        links.kind = 'link' and links.left_group = links.right_group and assignments.next_id is not null as is_kept
    from {{ ref('sync_contracts', 'int_identity__links').render() }} as links
    inner join {{ assignments }} as assignments on links.left_key = assignments.record_key
    where links.kind in ('link', 'withdrawn')
),

id_owners as (
    select
        owned_id,
        group_key
    from {{ assignments }}
),

events as (
    select
        {{ sync_contracts.render_padded_columns(output_columns, dict(
            decision_columns, phase='1', sort_key='-recency', event="'decide'", record_key='left_key', other_key='right_key',
            method='decision', decision_id='decision_id',
        )) }}
    from {{ decisions }}
    where should_record

    union all

    select
        {{ sync_contracts.render_padded_columns(
            output_columns, dict(decision_columns, phase='2', event="'restore'", record_key='left_key')
        ) }}
    from {{ decisions }}
    where is_restore

    union all

    select
        {{ sync_contracts.render_padded_columns(output_columns, {
            'phase': '3', 'sort_key': 'record_order', 'event': "'mint'", 'record_key': 'record_key',
            'canonical_id': 'owned_id', 'method': 'mint_method',
            'decided_by': "case when mint_method = 'approved' then approved_by end",
            'decided_at': "case when mint_method = 'approved' then approved_at end",
        }) }}
    from {{ assignments }}
    where should_mint

    union all

    select
        {{ sync_contracts.render_padded_columns(output_columns, dict(
            decision_columns, phase='4', sort_key='link_order', event="case when is_kept then 'join' else 'cut' end",
            record_key='left_key', other_key='right_key', method='method',
        )) }}
    from links
    where is_kept != is_stored

    union all

    -- The event is a merge if the record that owns the previous ID is in the same group, and otherwise an unmerge.
    select
        {{ sync_contracts.render_padded_columns(output_columns, dict(
            decision_columns, phase='5', sort_key='reassigned_records.record_order', record_key='reassigned_records.record_key', canonical_id='reassigned_records.next_id',
            previous_id='reassigned_records.from_id', method='reassigned_records.method',
            event="case
                when reassigned_records.next_id is null then 'unlink'
                when reassigned_records.from_id is null or reassigned_records.from_id = reassigned_records.next_id then 'link'
                when id_owners.owned_id is not null then 'merge'
                else 'unmerge'
            end",
        )) }}
    from reassigned_records
    left join id_owners
        on reassigned_records.from_id = id_owners.owned_id and reassigned_records.group_key = id_owners.group_key

    union all

    select
        {{ sync_contracts.render_padded_columns(output_columns, {
            'phase': '6', 'record_key': 'record_key',
            'event': "case source_state when 'merged' then 'supersede' else 'delete' end",
        }) }}
    from {{ previous_state }}
    where (source_state != 'live' and tombstone is null) or (source_state = 'merged' and tombstone = 'deleted')

    union all

    select
        {{ sync_contracts.render_padded_columns(output_columns, {
            'phase': '7', 'event': "'erase'", 'record_key': 'record_key',
            'decided_by': 'erased_by', 'decided_at': 'erased_at',
        }) }}
    from {{ assignments }}
    where should_erase
),

ledger as {{ sync_contracts.render_materialized_hint() }}(
    select max(ledger_length) as ledger_length from {{ previous_state }}
)

select
    {{ sync_contracts.get_ledger_version() }} as format_version,
    ledger.ledger_length + row_number() over (
        order by
            events.phase, events.sort_key, {{ sync_contracts.collate_binary('events.record_key') }}, events.decision_id
    ) as event_number,
    ledger.ledger_length + count(*) over () as run_end,
    {% for name, data_type in event_columns %}
        events.{{ name }},
    {% endfor %}
    {{ sync_contracts.get_current_timestamp() }} as recorded_at
from events
cross join ledger
