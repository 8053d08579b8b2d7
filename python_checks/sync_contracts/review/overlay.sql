-- Upserts into effective_decisions the rows of incoming_decisions that the build has not read.
-- A row that matches no record is keyed by its system and ID and counted as waiting: the next build validates it.
-- These rows are newer than the build, so no model can rank them. Ties use the model's decision_ranks, and
-- tests/review/test_model_parity.py checks that the result equals int_identity__decisions.
insert or replace into effective_decisions (
    left_key, right_key, tab, decision, decided_by, decided_at, state, previous_decision, previous_decided_by
)
with incoming as (
    select
        rowid as line_number,
        *,
        lower(left_system) || '/' || left_id as left_subject,
        lower(right_system) || '/' || right_id as right_subject
    from incoming_decisions
),

pending_decisions as (
    select
        incoming.*,
        case when count(*) = 1 then left_records.record_key end as left_match_key,
        case when count(*) = 1 then right_records.record_key end as right_match_key,
        get_tab_name(
            left_records.entity, left_records.source_system, right_records.entity, right_records.source_system
        ) as tab
    from incoming
    left join records as left_records
        on
            lower(left_system) = left_records.source_system and left_id = left_records.source_id
            and left_records.entity
            = coalesce(replace(incoming.entity, 'contact_account', 'person'), left_records.entity)
            and coalesce(left_account = left_records.source_account, left_account is null)
            and coalesce(left_environment = left_records.environment, left_environment is null)
    left join records as right_records
        on
            lower(right_system) = right_records.source_system and right_id = right_records.source_id
            and right_records.entity = iif(incoming.entity = 'contact_account', 'company', left_records.entity)
            and coalesce(right_account = right_records.source_account, right_account is null)
            and coalesce(right_environment = right_records.environment, right_environment is null)
    where not exists (
        select 1 from built_decisions
        where
            built_decisions.subject = coalesce(left_subject || ' and ' || right_subject, left_subject)
            and built_decisions.decision is incoming.decision
            -- decided_at is null if a spreadsheet reformatted it.
            and coalesce(built_decisions.decided_at = incoming.decided_at, true)
    )
    -- The subject of an invalid row needs a pattern match if it has a redacted email address or no left record.
    and case
        when left_subject is not null and not instr(left_subject || coalesce(right_subject, ''), '@') then true
        else not exists (
            select 1 from built_decisions
            where
                built_decisions.error_code is not null
                and coalesce(left_subject || ' and ' || right_subject, left_subject, right_subject, '')
                    like replace(coalesce(built_decisions.subject, ''), '[hidden]', '%@%')
                and built_decisions.decision is incoming.decision
                and coalesce(built_decisions.decided_at = incoming.decided_at, true)
        )
    end
    group by line_number
),

keyed_decisions as (
    select
        pending_decisions.*,
        coalesce(min(left_match_key, right_match_key), left_match_key, left_subject, '') as left_key,
        coalesce(max(left_match_key, right_match_key), right_subject, '') as right_key,
        coalesce(decided_at, :saved_at) as effective_at,
        -- The rows that take saved_at were not decided simultaneously, so line_number orders them.
        iif(decided_at is null, null, decision_ranks.tie_break_rank) as tie_break_rank
    from pending_decisions
    left join decision_ranks using (decision)
),

ranked_decisions as (
    select
        *,
        lag(decision) over same_pair as previous_decision,
        lag(decided_by) over same_pair as previous_decided_by,
        lead(line_number) over same_pair is null as is_effective
    from keyed_decisions
    window same_pair as (
        partition by left_key, right_key order by effective_at, tie_break_rank desc nulls first, line_number
    )
)

select
    ranked_decisions.left_key,
    ranked_decisions.right_key,
    ranked_decisions.tab,
    coalesce(ranked_decisions.decision, ''),
    coalesce(ranked_decisions.decided_by, ''),
    ranked_decisions.effective_at,
    iif(ranked_decisions.decision = 'undo' and coalesce(applied_decisions.state, 'void') = 'void', 'void', 'waiting'),
    nullif(coalesce(ranked_decisions.previous_decision, effective_decisions.decision), 'undo'),
    coalesce(ranked_decisions.previous_decided_by, effective_decisions.decided_by)
from ranked_decisions
left join effective_decisions using (left_key, right_key)
left join applied_decisions using (left_key, right_key)
where is_effective and ranked_decisions.effective_at >= coalesce(effective_decisions.decided_at, '')
