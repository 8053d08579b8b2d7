{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_joined_output_materialization(),
) }}

with proposal_counts as (
    select
        {{ sync_contracts.get_side_column('key') }} as record_key,
        count(*) as proposal_count
    from {{ ref('sync_contracts', 'identity_proposals') }}
    cross join {{ sync_contracts.render_pair_sides() }}
    group by 1
)

select
    {% for part in sync_contracts.get_record_key_parts() %}
        members.{{ part }},
    {% endfor %}
    case
        when members.status = 'merged' and staged.converted_into is not null then 'converted'
        when members.status = 'merged' then 'merged_in_source'
        when members.status = 'linked' then 'merged'
        when proposal_counts.proposal_count > 1 then 'several_candidates'
        when proposal_counts.proposal_count = 1 then 'one_candidate'
        else 'no_match'
    end as reason,
    case when members.minted_id != members.canonical_id then members.minted_id end as former_id,
    members.canonical_id as merged_into,
    members.record_key
from {{ ref('sync_contracts', 'int_identity__members').render() }} as members
left join {{ sync_contracts.get_state_relation('identity_staged') }} as staged
    on members.record_key = staged.record_key and staged.converted_into is not null
left join proposal_counts on members.record_key = proposal_counts.record_key
where
    members.status in ('waiting', 'merged')
    or (members.status = 'linked' and members.minted_id != members.canonical_id)
