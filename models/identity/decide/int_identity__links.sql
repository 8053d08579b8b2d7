-- The links and reject or unmerge constraints of each ID that this run can change.
-- The post-hooks set left_group and right_group to the connected component of each side.
{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    pre_hook="{{ sync_contracts.require_table_materialization() }}",
    post_hook=[
        "{{ sync_contracts.compute_connected_components('is_stored') }}",
        "{{ sync_contracts.delete_links_to_contradicted_groups() }}",
        "{{ sync_contracts.compute_connected_components() }}",
        "{{ sync_contracts.raise_unless_converged() }}",
    ],
) }}

{% set previous_state = ref('sync_contracts', 'int_identity__previous_state').render() %}
{% set decisions = ref('sync_contracts', 'int_identity__decisions').render() %}
{% set stable_pairs = ref('sync_contracts', 'int_identity__stable_pairs').render() %}

with stored_links as (
    select
        record_key as left_key,
        other_key as right_key,
        method,
        max(event_number) as event_number
    from {{ sync_contracts.get_state_relation('identity_ledger') }}
    where event in ('join', 'cut')
    group by record_key, other_key, method
    having max(event_number) = max(case when event = 'join' then event_number end)
),

pair_decisions as (
    select * from {{ decisions }}
    where is_effective and right_key is not null and not is_association
),

candidate_links as (
    select
        left_key,
        right_key,
        method,
        is_authoritative
    from {{ stable_pairs }}
    where is_unambiguous
    union all
    select
        left_key,
        right_key,
        'decision' as method,
        true as is_authoritative
    from pair_decisions
    where
        decision = 'accept'
        {% for key in ['left_key', 'right_key'] %}
            and not exists (
                select 1 from ({{ sync_contracts.select_erased_keys() }}) as erased_keys
                where erased_keys.record_key = pair_decisions.{{ key }}
            )
        {% endfor %}
),

new_links as (
    select * from candidate_links
    where not exists (
        select 1 from stored_links
        where
            stored_links.left_key = candidate_links.left_key
            and stored_links.right_key = candidate_links.right_key
            and stored_links.method = candidate_links.method
    )
),

affected_keys as (
    select {{ sync_contracts.get_side_column('key') }} as record_key
    from (
        select
            left_key,
            right_key
        from new_links
        union all
        select
            left_key,
            right_key
        from {{ decisions }}
        where should_record and not is_association
    ) as changed_pairs
    cross join {{ sync_contracts.render_pair_sides() }}
),

affected_ids as (
    select previous_state.canonical_id
    from {{ previous_state }} as previous_state
    where previous_state.record_key in (select affected_keys.record_key from affected_keys)
),

links as (
    select
        stored_links.left_key,
        stored_links.right_key,
        stored_links.method,
        true as is_authoritative,
        stored_links.event_number
    from stored_links
    inner join {{ previous_state }} as previous_state on stored_links.left_key = previous_state.record_key
    where previous_state.canonical_id in (select affected_ids.canonical_id from affected_ids)
    union all
    select
        left_key,
        right_key,
        method,
        is_authoritative,
        null as event_number
    from new_links
),

-- Stored links whose records no longer share a stable ID, and that have no accept decision.
stale_links as (
    select
        left_key,
        right_key
    from links
    where
        event_number is not null and method in ('external_id', 'email')
        and not exists (
            select 1 from {{ stable_pairs }} as stable_pairs
            where stable_pairs.left_key = links.left_key and stable_pairs.right_key = links.right_key
        )
        and not exists (
            select 1 from pair_decisions
            where
                pair_decisions.left_key = links.left_key and pair_decisions.right_key = links.right_key
                and pair_decisions.decision = 'accept'
        )
),

stale_link_keys as (
    select {{ sync_contracts.get_side_column('key') }} as record_key
    from stale_links
    cross join {{ sync_contracts.render_pair_sides() }}
),

stale_link_records as (
    select * from {{ ref('sync_contracts', 'int_identity__records') }}
    where record_key in (select stale_link_keys.record_key from stale_link_keys)
),

current_identifiers as (
    select
        record_key,
        id_type,
        id_value
    from ({{ sync_contracts.unpack_external_ids('stale_link_records') }}) as external_ids
    where {{ sync_contracts.is_stable_id('id_type', 'id_value') }}
    union all
    select
        features.record_key,
        'email' as id_type,
        features.clean_email as id_value
    from {{ sync_contracts.get_state_relation('identity_features') }} as features
    where features.entity = 'person' and features.record_key in (select stale_link_keys.record_key from stale_link_keys)
),

contradicted_links as (
    select distinct
        stale_links.left_key,
        stale_links.right_key
    from stale_links
    inner join current_identifiers as left_ids on stale_links.left_key = left_ids.record_key
    inner join current_identifiers as right_ids
        on stale_links.right_key = right_ids.record_key and left_ids.id_type = right_ids.id_type
    where nullif(left_ids.id_value, right_ids.id_value) is not null and right_ids.id_value is not null
),

-- Stored links sort first, so a new link cannot displace one.
ordered_links as (
    select
        case when pair_decisions.decision != 'accept' then 'withdrawn' else 'link' end as kind,
        links.left_key,
        links.right_key,
        links.method,
        pair_decisions.decided_by,
        pair_decisions.decided_at,
        links.event_number is not null as is_stored,
        links.is_authoritative,
        contradicted_links.left_key is not null as is_contradicted,
        row_number() over (
            order by
                links.event_number asc nulls last,
                position(links.method in 'crm_merge lead_conversion external_id email decision') asc,
                pair_decisions.decided_at asc,
                {{ sync_contracts.collate_binary('links.left_key') }} asc,
                {{ sync_contracts.collate_binary('links.right_key') }} asc
        ) as link_order
    from links
    left join contradicted_links
        on links.left_key = contradicted_links.left_key and links.right_key = contradicted_links.right_key
    -- The CASE keeps this an equi-join. A separate predicate on `links` makes DuckDB use a nested loop join.
    left join pair_decisions
        on
            case when links.method = 'decision' then links.left_key end = pair_decisions.left_key
            and links.right_key = pair_decisions.right_key
),

linked_keys as (
    select {{ sync_contracts.get_side_column('key') }} as record_key
    from links
    cross join {{ sync_contracts.render_pair_sides() }}
),

all_rows as (
    select * from ordered_links
    union all
    select
        decision as kind,
        left_key,
        right_key,
        null as method,
        decided_by,
        decided_at,
        false as is_stored,
        true as is_authoritative,
        false as is_contradicted,
        null as link_order
    from pair_decisions
    where
        decision in ('reject', 'unmerge')
        and left_key in (select linked_keys.record_key from linked_keys)
        and right_key in (select linked_keys.record_key from linked_keys)
)

select
    *,
    md5(left_key) as left_group,
    md5(right_key) as right_group
from all_rows
