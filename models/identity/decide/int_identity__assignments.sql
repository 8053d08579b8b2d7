{{ config(enabled=sync_contracts.is_identity_enabled()) }}

-- Assigns each record that this run affects the earliest-minted canonical ID of its group.
{% set decisions = ref('sync_contracts', 'int_identity__decisions').render() %}

with link_sides as (
    select
        {{ sync_contracts.get_side_column('key') }} as record_key,
        {{ sync_contracts.get_side_column('group') }} as group_key,
        links.kind = 'link' and links.left_group = links.right_group as is_applied,
        links.method,
        links.decided_by,
        links.decided_at,
        links.link_order
    from {{ ref('sync_contracts', 'int_identity__links').render() }} as links
    cross join {{ sync_contracts.render_pair_sides() }}
),

-- The primary link supplies a record's method: an applied decision link, or else the lowest link_order.
primary_links as (
    select * from (
        select
            *,
            row_number() over (partition by record_key order by is_applied desc, decided_at is null asc, link_order asc)
                as link_rank
        from link_sides
    ) as ranked_links
    where link_rank = 1
),

record_decisions as (
    select
        left_key as record_key,
        max(case when is_effective and decision = 'new' then decided_by end) as approved_by,
        max(case when is_effective and decision = 'new' then decided_at end) as approved_at,
        max(case when is_effective and decision = 'erase' then decided_by end) as erased_by,
        max(case when is_effective and decision = 'erase' then decided_at end) as erased_at,
        count(case when is_restore then 1 end) > 0 as is_restore,
        count(case when should_record then 1 end) > 0 as should_record
    from {{ decisions }}
    where error_code is null and right_key is null
    group by left_key
),

records as (
    select
        previous_state.*,
        primary_links.group_key as link_group,
        primary_links.method as link_method,
        primary_links.decided_by as linked_by,
        primary_links.decided_at as linked_at,
        record_decisions.approved_by,
        record_decisions.approved_at,
        record_decisions.erased_by,
        record_decisions.erased_at,
        record_decisions.should_record,
        {{ sync_contracts.get_system_rank('previous_state.source_system', ['anchors']) }} as anchor_rank,
        coalesce(
            previous_state.source_state = 'live' and (previous_state.tombstone is null or record_decisions.is_restore),
            false
        ) as is_live
    from {{ ref('sync_contracts', 'int_identity__previous_state').render() }} as previous_state
    left join primary_links on previous_state.record_key = primary_links.record_key
    left join record_decisions on previous_state.record_key = record_decisions.record_key
),

eligibility as (
    select
        *,
        case
            when anchor_rank is not null then 'anchor'
            when entity != 'company' then 'first_seen'
            when approved_at is not null then 'approved'
        end as mint_method,
        -- Undoing a `new` decision withdraws the ID that it minted.
        minted_id is not null and (not was_approved or approved_at is not null or anchor_rank is not null) as owns_id
    from records
),

affected_records as (
    select
        *,
        coalesce(link_group, md5(record_key)) as group_key,
        is_live and minted_id is null and mint_method is not null as can_mint,
        row_number() over (order by anchor_rank asc nulls last, {{ sync_contracts.collate_binary('record_key') }} asc)
            as record_order
    from eligibility
    where link_group is not null or should_record or (canonical_id is null and is_live and mint_method is not null)
),

-- An anchor or approved record with no canonical ID always mints one. Any other mints only if its group owns no ID.
mint_results as (
    select
        *,
        can_mint and (
            (canonical_id is null and mint_method != 'first_seen')
            or (
                count(case when owns_id then 1 end) over same_group = 0
                and record_order = min(case when can_mint then record_order end) over same_group
            )
        ) as should_mint,
        count(case when erased_at is not null or tombstone = 'erased' then 1 end) over same_group > 0 as is_erased,
        max(erased_by) over same_group as group_erased_by,
        max(erased_at) over same_group as group_erased_at
    from affected_records
    window same_group as (partition by group_key)
),

owned_ids as (
    select
        *,
        case
            when owns_id then minted_id
            when should_mint then {{ sync_contracts.build_canonical_id('entity', 'record_key') }}
        end as owned_id,
        case when owns_id then mint_number when should_mint then ledger_length + record_order end as mint_order
    from mint_results
),

assignments as (
    select
        *,
        first_value(owned_id) over (partition by group_key order by mint_order asc nulls last) as next_id
    from owned_ids
)

select
    record_key,
    record_order,
    group_key,
    canonical_id as previous_id,
    method as previous_method,
    should_mint,
    mint_method,
    owned_id,
    next_id,
    case
        when next_id = owned_id then coalesce(mint_method, 'anchor')
        when next_id is not null then link_method
    end as method,
    case when next_id != owned_id or owned_id is null then linked_by when mint_method = 'approved' then approved_by end
        as decided_by,
    case when next_id != owned_id or owned_id is null then linked_at when mint_method = 'approved' then approved_at end
        as decided_at,
    approved_by,
    approved_at,
    is_erased and coalesce(tombstone, '') != 'erased' as should_erase,
    group_erased_by as erased_by,
    group_erased_at as erased_at
from assignments
