{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_joined_output_materialization(),
) }}

with changes as (
    select
        people.canonical_id as person_id,
        staged.stage,
        staged.updated_at as entered_at,
        people.source_system,
        people.source_account,
        people.environment,
        people.source_id,
        row_number() over timeline as change_number,
        lag(staged.stage) over timeline as previous_stage
    from {{ sync_contracts.get_state_relation('identity_staged') }} as staged
    inner join
        {{ ref('sync_contracts', 'int_identity__members').render() }} as people
        on staged.owner_key = people.record_key
    where staged.entity = 'lifecycle' and not staged.is_deleted and people.canonical_id is not null
    window timeline as (
        partition by people.canonical_id
        order by staged.updated_at, {{ sync_contracts.collate_binary('staged.record_key') }}
    )
)

-- Consecutive rows with the same stage, such as from two systems, collapse into the first.
select
    person_id,
    row_number() over (partition by person_id order by change_number) as step,
    stage,
    entered_at,
    lead(entered_at) over (partition by person_id order by change_number) as left_at,
    source_system,
    source_account,
    environment,
    source_id
from changes
where lower(stage) is distinct from lower(previous_stage)
