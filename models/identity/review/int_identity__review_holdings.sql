{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_joined_output_materialization(),
) }}

{% set members = ref('sync_contracts', 'int_identity__members').render() %}
{% set max_examples = 3 %}

with memberships as (
    select
        campaign_members.campaign_id,
        campaign_members.person_id,
        campaign_members.company_id,
        campaigns.name as campaign_name,
        people.name as person_name
    from {{ ref('sync_contracts', 'identity_campaign_members').render() }} as campaign_members
    inner join {{ ref('sync_contracts', 'identity_campaigns').render() }} as campaigns
        on campaign_members.campaign_id = campaigns.canonical_id
    left join {{ ref('sync_contracts', 'identity_people').render() }} as people
        on campaign_members.person_id = people.canonical_id
),

dependents as (
    select
        companies.group_key,
        'contact' as kind,
        people.name as example
    from {{ ref('sync_contracts', 'identity_contact_accounts').render() }} as accounts
    inner join {{ members }} as companies on accounts.company_key = companies.record_key
    inner join {{ ref('sync_contracts', 'identity_people').render() }} as people
        on accounts.person_id = people.canonical_id
    where accounts.status in ('linked', 'company_waiting')

    {% for key_column, kind, example_column in [
        ('company_id', 'campaign membership', 'campaign_name'),
        ('person_id', 'campaign membership', 'campaign_name'),
        ('campaign_id', 'member', 'person_name'),
    ] %}
        union all

        select
            {{ key_column }} as group_key,
            '{{ kind }}' as kind,
            {{ example_column }} as example
        from memberships
        where {{ key_column }} is not null
    {% endfor %}

    union all

    select
        person_id as group_key,
        'lifecycle stage' as kind,
        stage as example
    from {{ ref('sync_contracts', 'identity_lifecycle') }}
),

ranked_dependents as (
    select
        *,
        row_number() over (partition by group_key, kind order by example asc nulls last) as example_rank
    from dependents
)

select
    group_key,
    kind,
    count(*) as dependent_count,
    {{ sync_contracts.aggregate_strings('case when example_rank <= ' ~ max_examples ~ ' then example end') }}
        as examples,
    count(*) > {{ max_examples }} as has_more
from ranked_dependents
group by group_key, kind
