{{ config(enabled=sync_contracts.is_identity_enabled()) }}

with proposed_records as (
    select
        {{ sync_contracts.get_side_column('key') }} as record_key,
        min(proposals.proposed_at) as proposed_at
    from {{ ref('sync_contracts', 'identity_proposals').render() }} as proposals
    cross join {{ sync_contracts.render_pair_sides() }}
    group by {{ sync_contracts.get_side_column('key') }}
),

member_counts as (
    select
        campaign_id,
        count(*) as member_count,
        count(company_id) as attributed_count
    from {{ ref('sync_contracts', 'identity_campaign_members') }}
    group by campaign_id
),

-- Two records of one campaign in one scope have the same members, so only one is counted.
campaigns as (
    select
        min(members.record_key) as record_key,
        member_counts.member_count,
        member_counts.attributed_count
    from {{ ref('sync_contracts', 'int_identity__members').render() }} as members
    inner join member_counts on members.canonical_id = member_counts.campaign_id
    where members.status = 'linked'
    group by
        {{ sync_contracts.extract_key_scope('members.record_key') }},
        member_counts.campaign_id,
        member_counts.member_count,
        member_counts.attributed_count
)

select
    members.source_system,
    members.source_account,
    members.environment,
    members.entity,
    count(*) as records,
    count(members.canonical_id) as linked,
    count(case when members.canonical_id is null then proposed_records.record_key end) as pending,
    count(case when members.canonical_id is null and proposed_records.record_key is null then 1 end) as unmatched,
    count(proposed_records.record_key) as with_proposals,
    case when members.entity = 'person' then count(*) - count(accounts.company_id) end as without_company,
    cast(sum(campaigns.member_count) as bigint) as campaign_members,
    cast(sum(campaigns.attributed_count) as {{ sync_contracts.get_float_type() }}) / sum(campaigns.member_count)
        as attributed_share,
    min(proposed_records.proposed_at) as oldest_pending_at
from {{ ref('sync_contracts', 'int_identity__members').render() }} as members
left join proposed_records on members.record_key = proposed_records.record_key
left join
    {{ ref('sync_contracts', 'identity_contact_accounts').render() }} as accounts
    on members.canonical_id = accounts.person_id
left join campaigns on members.record_key = campaigns.record_key
where members.status in ('linked', 'waiting')
group by members.source_system, members.source_account, members.environment, members.entity
