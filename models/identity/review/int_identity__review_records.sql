{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_joined_output_materialization(),
) }}

{% set members = ref('sync_contracts', 'int_identity__members').render() %}
{% set fields = sync_contracts.get_identity_fields() | list %}

with referenced_keys as (
    select {{ sync_contracts.get_side_column('key') }} as record_key
    from (
        select
            left_key,
            right_key
        from {{ ref('sync_contracts', 'int_identity__review_queue') }}
        union all
        select
            left_key,
            right_key
        from {{ ref('sync_contracts', 'int_identity__decisions') }}
    ) as pairs
    cross join {{ sync_contracts.render_pair_sides() }}
    union all
    select record_key from {{ ref('sync_contracts', 'identity_census') }}
),

referenced_groups as (
    select distinct members.group_key
    from {{ members }} as members
    inner join referenced_keys on members.record_key = referenced_keys.record_key
),

flagged_members as (
    select
        *,
        count(*) over (partition by source_system, source_id) > 1 as is_ambiguous
    from {{ members }}
),

review_records as (
    select
        {% for column in ['record_key'] + sync_contracts.get_record_key_parts() %}
            flagged_members.{{ column }},
        {% endfor %}
        {% for field in fields %}
            staged.{{ field }},
        {% endfor %}
        staged.updated_at,
        flagged_members.canonical_id,
        flagged_members.group_key,
        flagged_members.is_ambiguous,
        flagged_members.status in ('linked', 'waiting') as is_live
    from flagged_members
    inner join referenced_groups on flagged_members.group_key = referenced_groups.group_key
    left join {{ sync_contracts.get_state_relation('identity_staged') }} as staged
        on flagged_members.record_key = staged.record_key
),

live_records as (
    select * from review_records
    where is_live
),

-- Ranked per entity, not per ID, so that the lowest rank is the surviving value of any subset that is merged.
ranked_values as (
    {{ sync_contracts.rank_field_values('live_records', 'entity') }}
),

value_ranks as (
    select
        {% for field in fields %}
            max(case when field = '{{ field }}' then value_rank end) as {{ field }}_rank,
        {% endfor %}
        record_key
    from ranked_values
    group by record_key
)

select
    review_records.*,
    {% for field in fields %}
        value_ranks.{{ field }}_rank,
    {% endfor %}
    mint_events.event_number as canonical_id_rank,
    employers.name as employer
from review_records
left join {{ ref('sync_contracts', 'identity_contact_accounts').render() }} as accounts
    on review_records.canonical_id = accounts.person_id and accounts.status in ('linked', 'company_waiting')
left join {{ sync_contracts.get_state_relation('identity_staged') }} as employers
    on accounts.company_key = employers.record_key
left join value_ranks on review_records.record_key = value_ranks.record_key
left join {{ ref('sync_contracts', 'identity_ledger').render() }} as mint_events
    on review_records.canonical_id = mint_events.canonical_id and mint_events.event = 'mint'
