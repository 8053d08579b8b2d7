{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_joined_output_materialization(),
) }}

{% set members = ref('sync_contracts', 'int_identity__members').render() %}

-- A member with no person record is still counted, with a null person_id and company_id.
select
    campaigns.canonical_id as campaign_id,
    accounts.person_id,
    accounts.company_id,
    max(cast(staged.has_responded as integer)) = 1 as has_responded,
    {{ sync_contracts.aggregate_strings('staged.source_system') }} as source_systems
from {{ sync_contracts.get_state_relation('identity_staged') }} as staged
inner join {{ members }} as campaigns
    on campaigns.record_key = {{ sync_contracts.build_record_key("'campaign'", 'staged.campaign_source_id', 'staged') }}
left join {{ members }} as people on staged.owner_key = people.record_key
left join
    {{ ref('sync_contracts', 'identity_contact_accounts').render() }} as accounts
    on people.canonical_id = accounts.person_id
where
    staged.entity = 'campaign_member' and not staged.is_deleted
    and campaigns.entity = 'campaign'
    and campaigns.status in ('linked', 'merged')
    and campaigns.canonical_id is not null
    and (people.record_key is null or accounts.person_id is not null)
group by campaigns.canonical_id, accounts.person_id, accounts.company_id, coalesce(accounts.person_id, staged.owner_key)
