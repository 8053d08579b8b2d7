{#
    The post-hooks of int_identity__links. The result equals a sequential union-find over the links in link_order
    that skips any link which violates a reject or unmerge constraint. Each iteration applies all order-independent
    links that match `link_filter`, so a chain of n links needs O(log n) iterations.
#}
{% macro compute_connected_components(link_filter='true') %}
    {%- set mergeable_links = sync_contracts._select_mergeable_links(this) ~ ' and ' ~ link_filter -%}
    {{- sync_contracts.repeat_while(
        mergeable_links ~ ' limit 1', sync_contracts.rewrite_table(this, sync_contracts._select_next_iteration(this, mergeable_links)), 1000
    ) -}}
{% endmacro %}

{#
    A group with a contradicted link may contain two entities, so only authoritative links may extend it. This runs
    after the stored links are applied, so a decision that splits the group takes effect in the same run.
#}
{% macro delete_links_to_contradicted_groups() %}
    {%- set contradicted_groups = '(select distinct left_group as group_key from ' ~ this ~ ' where is_contradicted and left_group = right_group)' -%}
    {%- set from_clause -%}
        from {{ this }} as links
        left join {{ contradicted_groups }} as left_groups on links.left_group = left_groups.group_key
        left join {{ contradicted_groups }} as right_groups on links.right_group = right_groups.group_key
    {%- endset -%}
    {%- set is_kept = '(links.is_authoritative or coalesce(left_groups.group_key, right_groups.group_key) is null)' -%}
    {{- sync_contracts.repeat_while(
        'select 1 ' ~ from_clause ~ ' where not ' ~ is_kept ~ ' limit 1',
        sync_contracts.rewrite_table(this, 'select links.* ' ~ from_clause ~ ' where ' ~ is_kept),
        1,
    ) -}}
{% endmacro %}

{% macro raise_unless_converged() %}
    {{- sync_contracts.raise_if_rows_exist(
        "select 'The connected components of int_identity__links did not converge in 1,000 iterations. Nothing was recorded. Apply fewer decisions in one run.' as message"
        ~ ' from (' ~ sync_contracts._select_mergeable_links(this) ~ ') as remaining_links'
    ) -}}
{% endmacro %}

{# Selects each link between two groups that may merge, once in each direction. A later accept overrides an unmerge. #}
{% macro _select_mergeable_links(links) -%}
    select source_group, target_group, link_order, is_constrained
    from (
        select
            *,
            count(case when kind = 'reject' then 1 end) over (partition by source_group, target_group) > 0 as is_rejected,
            max(case when kind = 'unmerge' then decided_at end) over (partition by source_group, target_group) as unmerged_at,
            count(case when kind != 'link' then 1 end) over (partition by source_group) > 0 as is_constrained
        from (
            select
                kind,
                is_stored,
                link_order,
                decided_at,
                {{ sync_contracts.get_side_column('group') }} as source_group,
                {{ sync_contracts.get_opposite_side_column('group') }} as target_group
            from {{ links }}
            cross join {{ sync_contracts.render_pair_sides() }}
            where left_group != right_group and kind != 'withdrawn'
        ) as directed_edges
    ) as constrained_edges
    where kind = 'link' and not is_rejected and (unmerged_at is null or decided_at > unmerged_at)
{%- endmacro %}

{% macro _select_next_iteration(links, mergeable_links) -%}
    with ranked_links as (
        select *, row_number() over (partition by source_group order by link_order) as link_rank
        from ({{ mergeable_links }}) as mergeable_links
    ),

    first_links as (
        select *, count(*) over (partition by link_order) = 2 as is_mutual
        from ranked_links
        where link_rank = 1
    ),

    {#- A constrained group merges only when its link has the lowest link_order in both groups. #}
    requested_moves as (
        select source_group, target_group
        from first_links
        where is_mutual or not is_constrained
    ),

    {#- A group cannot be both the source and the target of a move. Group keys are hashes, so comparing them breaks the tie pseudorandomly. #}
    oriented_moves as (
        select requested_moves.source_group, requested_moves.target_group
        from requested_moves
        left join (select distinct target_group from requested_moves) as targets on requested_moves.source_group = targets.target_group
        where targets.target_group is null or requested_moves.source_group > requested_moves.target_group
    ),

    moves as (
        select source_group, target_group
        from oriented_moves
        where not exists (select 1 from oriented_moves as target_moves where target_moves.source_group = oriented_moves.target_group)
    )

    select
        kind, left_key, right_key, method, decided_by, decided_at, is_stored, is_authoritative, is_contradicted, link_order,
        coalesce(left_move.target_group, left_group) as left_group,
        coalesce(right_move.target_group, right_group) as right_group
    from {{ links }} as links
    left join moves as left_move on links.left_group = left_move.source_group
    left join moves as right_move on links.right_group = right_move.source_group
{%- endmacro %}
