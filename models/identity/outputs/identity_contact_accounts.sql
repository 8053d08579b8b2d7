{{ config(enabled=sync_contracts.is_identity_enabled()) }}

{% set members = ref('sync_contracts', 'int_identity__members').render() %}
{% set person_key = 'coalesce(ranked_associations.person_key, live_people.person_key)' %}

with people as (
    select
        members.canonical_id as person_id,
        members.record_key as person_key,
        members.status,
        staged.updated_at,
        staged.converted_into,
        {{ sync_contracts.build_record_key("'company'", 'staged.company_source_id', 'staged') }} as company_key,
        {{ sync_contracts.get_system_rank('members.source_system', ['priority', 'anchors']) }} as system_rank
    from {{ members }} as members
    inner join {{ sync_contracts.get_state_relation('identity_staged') }} as staged
        on members.record_key = staged.record_key
    where members.entity = 'person' and members.canonical_id is not null
),

-- A company record that was merged in its source resolves to the canonical ID of its surviving record.
companies as (
    select
        record_key as company_key,
        canonical_id as company_id,
        group_key
    from {{ members }}
    where
        entity = 'company'
        and group_key in (
            select live_members.group_key from {{ members }} as live_members
            where live_members.status in ('linked', 'waiting')
        )
),

association_decisions as (
    select
        people.person_id,
        people.person_key,
        decisions.left_key as company_key,
        companies.group_key,
        decisions.decision,
        decisions.decided_at
    from {{ ref('sync_contracts', 'int_identity__decisions').render() }} as decisions
    inner join people on decisions.right_key = people.person_key
    inner join companies on decisions.left_key = companies.company_key
    where decisions.is_association and decisions.is_effective
),

person_domains as (
    select
        people.person_id,
        people.person_key,
        features.clean_domain,
        features.is_test
    from people
    inner join
        {{ ref('sync_contracts', 'int_identity__features').render() }} as features
        on people.person_key = features.record_key
    where features.entity = 'person'
),

company_domains as (
    select
        features.clean_domain,
        features.is_test,
        min({{ sync_contracts.collate_binary('companies.company_key') }}) as company_key
    from {{ ref('sync_contracts', 'int_identity__features').render() }} as features
    inner join companies on features.record_key = companies.company_key
    where features.clean_domain in (select person_domains.clean_domain from person_domains)
    group by features.clean_domain, features.is_test
    having count(distinct companies.group_key) = 1
),

associations as (
    select
        person_id,
        person_key,
        company_key,
        system_rank,
        updated_at,
        case when converted_into is null then 'crm_association' else 'lead_conversion' end as method
    from people
    where status = 'linked' or converted_into is not null
    union all
    select
        person_id,
        person_key,
        company_key,
        null as system_rank,
        decided_at as updated_at,
        'decision' as method
    from association_decisions
    where decision = 'accept'
    union all
    select
        person_domains.person_id,
        person_domains.person_key,
        company_domains.company_key,
        null as system_rank,
        null as updated_at,
        'domain' as method
    from person_domains
    inner join company_domains
        on
            person_domains.clean_domain = company_domains.clean_domain
            and person_domains.is_test = company_domains.is_test
),

ranked_associations as (
    select
        associations.*,
        companies.company_id,
        row_number() over (
            partition by associations.person_id
            order by
                position(associations.method in 'crm_association lead_conversion decision domain') asc,
                companies.company_id is null asc,
                associations.system_rank asc nulls last,
                associations.updated_at desc nulls last,
                {{ sync_contracts.collate_binary('associations.person_key') }} asc,
                {{ sync_contracts.collate_binary('associations.company_key') }} asc
        ) as association_rank
    from associations
    inner join companies on associations.company_key = companies.company_key
    where not exists (
        select 1 from association_decisions
        where
            association_decisions.decision = 'reject'
            and association_decisions.person_id = associations.person_id
            and association_decisions.group_key = companies.group_key
    )
),

live_people as (
    select
        person_id,
        min({{ sync_contracts.collate_binary('person_key') }}) as person_key
    from people
    where status = 'linked'
    group by person_id
)

select
    live_people.person_id,
    case when ranked_associations.method != 'domain' then ranked_associations.company_id end as company_id,
    ranked_associations.method,
    case
        when ranked_associations.method is null then 'none'
        when ranked_associations.method = 'domain' then 'proposed'
        when ranked_associations.company_id is null then 'company_waiting'
        else 'linked'
    end as status,
    case when ranked_associations.method = 'domain' then ranked_associations.company_id end as proposed_company_id,
    {% for side, key in [('person', person_key), ('company', 'ranked_associations.company_key')] %}
        {{ sync_contracts.extract_key_part(key, 'source_system') }} as {{ side }}_system,
        {{ sync_contracts.extract_key_part(key, 'source_account') }} as {{ side }}_account,
        {{ sync_contracts.extract_key_part(key, 'environment') }} as {{ side }}_environment,
        {{ sync_contracts.extract_key_part(key, 'source_id') }} as {{ side }}_source_id,
    {% endfor %}
    {{ person_key }} as person_key,
    ranked_associations.company_key
from live_people
left join ranked_associations
    on live_people.person_id = ranked_associations.person_id and ranked_associations.association_rank = 1
