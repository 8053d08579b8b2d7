{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    pre_hook="{{ sync_contracts.create_state_table('identity_proposed', sync_contracts.get_proposed_columns()) }}",
    post_hook=[
        "{{ sync_contracts.record_new_proposals() }}",
        "{{ sync_contracts.analyze_table(sync_contracts.get_state_relation('identity_proposed')) }}",
    ],
) }}

{% set members = ref('sync_contracts', 'int_identity__members').render() %}
{% set stable_pairs = ref('sync_contracts', 'int_identity__stable_pairs').render() %}

-- A stable pair that did not link needs individual review, so its band is never `strong`, the bulk accept band.
with pairs as (
    select
        coalesce(scored_pairs.left_key, stable_pairs.left_key) as left_key,
        coalesce(scored_pairs.right_key, stable_pairs.right_key) as right_key,
        case when stable_pairs.method is null then scored_pairs.score else greatest(scored_pairs.score, 0.9) end
            as score,
        case when stable_pairs.method is null then scored_pairs.band else 'likely' end as band,
        concat_ws(
            '; ',
            scored_pairs.evidence,
            case
                when stable_pairs.method = 'external_id' or scored_pairs.evidence is null
                    then stable_pairs.method || '=same'
            end,
            case when not stable_pairs.is_unambiguous then 'candidates=several' end
        ) as evidence
    from {{ ref('sync_contracts', 'int_identity__scored_pairs').render() }} as scored_pairs
    full join {{ stable_pairs }} as stable_pairs
        on scored_pairs.left_key = stable_pairs.left_key and scored_pairs.right_key = stable_pairs.right_key
),

rejected_groups as (
    select distinct
        least(left_records.group_key, right_records.group_key) as low_group,
        greatest(left_records.group_key, right_records.group_key) as high_group
    from {{ ref('sync_contracts', 'int_identity__decisions').render() }} as decisions
    inner join {{ members }} as left_records on decisions.left_key = left_records.record_key
    inner join {{ members }} as right_records on decisions.right_key = right_records.record_key
    where decisions.is_effective and decisions.decision = 'reject'
)

select
    left_records.entity,
    {% for side in ['left', 'right'] %}
        {{ side }}_records.source_system as {{ side }}_system,
        {{ side }}_records.source_id as {{ side }}_id,
    {% endfor %}
    pairs.score,
    pairs.band,
    pairs.evidence,
    coalesce(proposed.proposed_at, {{ sync_contracts.get_current_timestamp() }}) as proposed_at,
    {% for side in ['left', 'right'] %}
        {{ side }}_records.source_account as {{ side }}_account,
        {{ side }}_records.environment as {{ side }}_environment,
        {{ side }}_records.canonical_id as {{ side }}_canonical_id,
    {% endfor %}
    pairs.left_key,
    pairs.right_key
from pairs
inner join {{ members }} as left_records on pairs.left_key = left_records.record_key
inner join {{ members }} as right_records on pairs.right_key = right_records.record_key
left join {{ sync_contracts.get_state_relation('identity_proposed') }} as proposed
    on pairs.left_key = proposed.left_key and pairs.right_key = proposed.right_key
left join rejected_groups
    on
        least(left_records.group_key, right_records.group_key) = rejected_groups.low_group
        and greatest(left_records.group_key, right_records.group_key) = rejected_groups.high_group
where
    -- With != instead of nullif, DuckDB can plan a cross product of the two record relations.
    nullif(left_records.group_key, right_records.group_key) is not null
    and left_records.status in ('linked', 'waiting')
    and right_records.status in ('linked', 'waiting')
    and rejected_groups.low_group is null
