{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_joined_output_materialization(),
) }}

{% set members = ref('sync_contracts', 'int_identity__members').render() %}

-- One row for each group without an ID in which no record has a candidate. Approving it approves the whole group.
with unmatched_groups as (
    select min({{ sync_contracts.collate_binary('members.record_key') }}) as record_key
    from {{ members }} as members
    inner join {{ ref('sync_contracts', 'identity_census').render() }} as census
        on members.record_key = census.record_key
    where members.status = 'waiting'
    group by members.group_key
    having count(case when census.reason != 'no_match' then 1 end) = 0
)

select
    left_key,
    right_key,
    band,
    score,
    evidence
from {{ ref('sync_contracts', 'identity_proposals') }}

union all

select
    company_key as left_key,
    person_key as right_key,
    'employer' as band,
    null as score,
    'domain=same' as evidence
from {{ ref('sync_contracts', 'identity_contact_accounts') }}
where status = 'proposed'

union all

select
    record_key as left_key,
    null as right_key,
    'no_match' as band,
    null as score,
    null as evidence
from unmatched_groups
