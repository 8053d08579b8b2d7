{{ config(enabled=sync_contracts.is_identity_enabled()) }}

-- Each decision from the inputs or the ledger, with its resolved record keys and whether it is in effect.
{% set previous_state = ref('sync_contracts', 'int_identity__previous_state').render() %}
{% set hashed_columns = [
    'entity', 'left_system', 'left_account', 'left_environment', 'left_id',
    'right_system', 'right_account', 'right_environment', 'right_id', 'decision', 'decided_by', 'epoch_microseconds',
] %}
{% set decision_types = sync_contracts.get_decision_types() %}

with timestamped_decisions as (
    select
        *,
        -- decision_id hashes a number, because timestamp strings differ between engines and a ledger must be portable.
        cast(round(1000 * {{ sync_contracts.get_seconds_between(
            "cast('2020-01-01' as " ~ sync_contracts.get_timestamp_type() ~ ')', 'decided_at'
        ) }} * 1000) as bigint) as epoch_microseconds
    from ({{ sync_contracts.select_input_decisions() }}) as distinct_rows
),

input_decisions as (
    select
        *,
        {{ sync_contracts.hash_columns(hashed_columns) }} as decision_id,
        -- An email address entered as an ID is redacted, because an erasure does not delete rows from this model.
        {{ sync_contracts.redact_emails(
            "nullif(concat_ws(' and ', left_system || '/' || left_id, right_system || '/' || right_id), '')"
        ) }} as written_as,
        decision in ('new', 'erase') or (decision = 'undo' and right_id is null) as is_single_record
    from timestamped_decisions
),

recorded_decisions as (
    select
        decision_id,
        record_key as left_key,
        other_key as right_key,
        method as decision,
        decided_by,
        decided_at,
        max(event_number) as event_number
    from {{ sync_contracts.get_state_relation('identity_ledger') }}
    where event = 'decide'
    group by decision_id, record_key, other_key, method, decided_by, decided_at
),

new_decisions as (
    select * from input_decisions
    where not exists (
        select 1 from recorded_decisions
        where recorded_decisions.decision_id = input_decisions.decision_id
    )
),

-- A null account or environment matches any record, but a record in which it is also null ranks first.
{% for side, association_entity in [('left', 'person'), ('right', 'company')] %}
    {{ side }}_records as (
        select
            new_decisions.decision_id,
            previous_state.record_key,
            previous_state.entity,
            previous_state.tombstone,
            previous_state.source_state,
            {{ sync_contracts.is_test_record('previous_state.environment', 'previous_state.source_id') }} as is_test,
            rank() over (
                partition by new_decisions.decision_id, previous_state.entity
                order by previous_state.source_account is not null, previous_state.environment is not null
            ) as match_rank
        from new_decisions
        inner join {{ previous_state }} as previous_state
            on
                new_decisions.{{ side }}_system = previous_state.source_system
                and new_decisions.{{ side }}_id = previous_state.source_id
        where
            previous_state.entity = coalesce(
                replace(new_decisions.entity, 'contact_account', '{{ association_entity }}'), previous_state.entity
            )
            and (
                new_decisions.{{ side }}_account is null
                or new_decisions.{{ side }}_account = previous_state.source_account
            )
            and (
                new_decisions.{{ side }}_environment is null
                or new_decisions.{{ side }}_environment = previous_state.environment
            )
            {% if side == 'right' %}and not new_decisions.is_single_record{% endif %}
    ),
{% endfor %}

resolutions as (
    select
        new_decisions.decision_id,
        count(*) as resolution_count,
        min(left_records.record_key) as left_key,
        min(right_records.record_key) as right_key,
        count(case when 'erased' in (left_records.tombstone, right_records.tombstone) then 1 end) > 0
            as references_erased,
        count(case when left_records.is_test != right_records.is_test then 1 end) > 0 as mixes_environments,
        count(
            case when left_records.tombstone in ('deleted', 'merged') and left_records.source_state = 'live' then 1 end
        ) > 0 as has_reappeared
    from new_decisions
    inner join left_records on new_decisions.decision_id = left_records.decision_id and left_records.match_rank = 1
    left join right_records on new_decisions.decision_id = right_records.decision_id and right_records.match_rank = 1
    where
        new_decisions.is_single_record
        or left_records.entity = right_records.entity
        or (new_decisions.entity = 'contact_account' and right_records.entity is not null)
    group by new_decisions.decision_id
),

validated_decisions as (
    select
        new_decisions.decision_id,
        new_decisions.decision,
        new_decisions.decided_by,
        new_decisions.decided_at,
        resolutions.has_reappeared,
        -- Keys are stored in ascending order, so left_key is the company in an association.
        least({{ sync_contracts.collate_binary('resolutions.left_key') }}, resolutions.right_key) as left_key,
        case
            when not new_decisions.is_single_record
                then greatest({{ sync_contracts.collate_binary('resolutions.left_key') }}, resolutions.right_key)
        end as right_key,
        case
            when
                coalesce(new_decisions.decision, '') not in (
                    {% for decision_type in decision_types %}
                        '{{ decision_type }}'{{ ',' if not loop.last }}
                    {% endfor %}
                )
                then 'unknown_decision'
            when new_decisions.decided_by is null or new_decisions.decided_at is null then 'unsigned'
            when resolutions.resolution_count is null then 'unknown_record'
            when resolutions.resolution_count > 1 then 'ambiguous_record'
            when resolutions.left_key = resolutions.right_key then 'same_record'
            when resolutions.references_erased and new_decisions.decision != 'erase' then 'erased_record'
            when resolutions.mixes_environments and new_decisions.decision = 'accept' then 'test_with_live'
        end as error_code
    from new_decisions
    left join resolutions on new_decisions.decision_id = resolutions.decision_id
),

decisions as (
    select
        decision_id,
        left_key,
        right_key,
        decision,
        decided_by,
        decided_at,
        error_code,
        has_reappeared,
        cast(null as bigint) as event_number
    from validated_decisions
    union all
    select
        decision_id,
        left_key,
        right_key,
        decision,
        decided_by,
        decided_at,
        null as error_code,
        false as has_reappeared,
        event_number
    from recorded_decisions
),

-- Ranks by decided_at. Ties prefer a decision still in the inputs, then the last recorded, then the most restrictive.
ranked_decisions as (
    select
        decisions.*,
        input_decisions.written_as,
        row_number() over (
            partition by decisions.error_code is null, decisions.left_key, decisions.right_key
            order by
                decisions.decided_at desc, input_decisions.decision_id is null asc,
                decisions.event_number desc nulls first,
                position(decisions.decision in '{{ decision_types | join(" ") }}') asc,
                decisions.decision_id asc
        ) as recency,
        row_number() over (
            partition by decisions.error_code is null, decisions.left_key, decisions.right_key
            order by decisions.decided_at desc, decisions.event_number desc nulls first
        ) as recorded_recency
    from decisions
    left join input_decisions on decisions.decision_id = input_decisions.decision_id
),

-- For a single record, `new` and `erase` each stay in effect until a later `undo`.
effective_decisions as (
    select
        *,
        error_code is null and case
            when right_key is not null then recency = 1
            else
                recency = min(recency) over (partition by error_code is null, left_key, right_key, decision)
                and recency <= coalesce(
                    min(case when decision = 'undo' then recency end)
                        over (partition by error_code is null, left_key, right_key),
                    recency
                )
        end as is_effective
    from ranked_decisions
)

select
    decision_id,
    left_key,
    right_key,
    coalesce(left_key like 'company|%' and right_key like 'person|%', false) as is_association,
    decision,
    decided_by,
    decided_at,
    written_as,
    error_code,
    recency,
    is_effective,
    error_code is null and (event_number is null or (recency = 1 and recorded_recency > 1)) as should_record,
    is_effective and decision = 'new' and coalesce(has_reappeared, false) as is_restore
from effective_decisions
