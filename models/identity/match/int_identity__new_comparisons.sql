{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized='view',
    post_hook=[
        "{{ sync_contracts.append_to_state_table('identity_comparisons', sync_contracts.get_comparison_columns()) }}",
        "{{ sync_contracts.delete_outdated_comparisons('left_key') }}",
        "{{ sync_contracts.delete_outdated_comparisons('right_key') }}",
        "{{ sync_contracts.mark_batch_completed() }}",
        "{{ sync_contracts.analyze_table(sync_contracts.get_state_relation('identity_comparisons')) }}",
    ],
) }}
{%- set records = ref('sync_contracts', 'int_identity__ordered_records').render() %}
{%- set left_key = 'least(' ~ sync_contracts.collate_binary('l.record_key') ~ ', r.record_key)' %}
{%- set right_key = 'greatest(' ~ sync_contracts.collate_binary('l.record_key') ~ ', r.record_key)' %}
{%- set compute_log2 = sync_contracts.compute_log2 %}
{%- set fields = sync_contracts.get_supporting_fields() %}

-- Every pair has both records. The left joins prevent DuckDB from using the pairs as the hash join's build side.
with field_comparisons as (
    select
        l.entity,
        l.is_test,
        {{ left_key }} as left_key,
        {{ right_key }} as right_key,
        name_comparisons.name_verdict,
        name_comparisons.name_extra,
        name_comparisons.name_bits,
        l.is_role_mailbox,
        {%- for column in fields.values() %}
            l.{{ column }},
        {%- endfor %}
        r.clean_phone as other_phone,
        case
            when l.clean_domain = r.clean_domain then 'same'
            when l.domain_label = r.domain_label then 'similar'
            when l.clean_domain != r.clean_domain then 'differs'
        end as domain_verdict,
        case
            when l.clean_email = r.clean_email then 'same'
            when l.entity = 'person' and l.clean_email != r.clean_email then 'differs'
        end as email_verdict,
        case
            when right(l.clean_phone, length(r.clean_phone)) = right(r.clean_phone, length(l.clean_phone)) then 'same'
            when l.clean_phone != r.clean_phone then 'differs'
        end as phone_verdict,
        case
            when l.street_name is null or r.street_name is null then null
            when not {{ sync_contracts.is_similar_spelling('l.street_name', 'r.street_name') }} then 'differs'
            when l.house_number = r.house_number then 'same'
            else 'similar'
        end as street_verdict,
        case
            when l.clean_city is null or r.clean_city is null then null
            when l.clean_city = r.clean_city then 'same'
            when {{ sync_contracts.is_similar_spelling('l.clean_city', 'r.clean_city') }} then 'similar'
            else 'differs'
        end as city_verdict,
        case
            when l.clean_postal_code = r.clean_postal_code then 'same'
            -- Matches a ZIP+4 code to its ZIP code, and a code whose leading zero a spreadsheet removed.
            when l.clean_postal_code in (left(r.clean_postal_code, 5), '0' || r.clean_postal_code) then 'same'
            when r.clean_postal_code in (left(l.clean_postal_code, 5), '0' || l.clean_postal_code) then 'same'
            when l.clean_postal_code != r.clean_postal_code then 'differs'
        end as postal_code_verdict,
        case
            when l.clean_country = r.clean_country then 'same'
            -- A country that is not in sync_ref_match_aliases may be another spelling of the same country.
            when length(l.clean_country) = 2 and length(r.clean_country) = 2 then 'differs'
        end as country_verdict
    from {{ ref('sync_contracts', 'int_identity__compared_names').render() }} as name_comparisons
    left join {{ records }} as l on name_comparisons.left_id = l.record_id
    left join {{ records }} as r on name_comparisons.right_id = r.record_id
    left join {{ sync_contracts.get_state_relation('identity_comparisons') }} as stored_comparisons
        on
            case when not (l.is_new or r.is_new) then {{ left_key }} end = stored_comparisons.left_key
            and {{ right_key }} = stored_comparisons.right_key
    where
        stored_comparisons.left_key is null
        -- A pair with dissimilar names is kept only if another field is equal.
        and (
            name_comparisons.name_verdict not in ('overlaps', 'numbered', 'differs')
            or l.domain_label = r.domain_label
            or l.clean_email = r.clean_email
            or right(l.clean_phone, 7) = right(r.clean_phone, 7)
            or l.clean_postal_code = r.clean_postal_code
            or l.clean_city = r.clean_city
            or l.street_name = r.street_name
        )
    {{ sync_contracts.render_optimization_fence() }}
),

record_counts as (
    select
        entity,
        is_test,
        count(*) as record_count
    from {{ records }}
    group by entity, is_test
),

{% for field, column in fields.items() %}
    {{ field }}_counts as (
        select
            entity,
            is_test,
            {{ column }},
            count(*) as frequency
        from {{ records }}
        where {{ column }} is not null
        group by entity, is_test, {{ column }}
        having count(*) > 2
    ),
{% endfor %}

value_frequencies as (
    select
        field_comparisons.*,
        record_counts.record_count,
        {%- for field in fields %}
            coalesce({{ field }}_counts.frequency, 2) as {{ field }}_frequency,
        {%- endfor %}
        coalesce(other_phone_counts.frequency, 2) as other_phone_frequency
    from field_comparisons
    inner join record_counts
        on field_comparisons.entity = record_counts.entity and field_comparisons.is_test = record_counts.is_test
    {%- for field, column in fields.items() %}
        left join {{ field }}_counts
            on
                field_comparisons.entity = {{ field }}_counts.entity
                and field_comparisons.is_test = {{ field }}_counts.is_test
                and field_comparisons.{{ column }} = {{ field }}_counts.{{ column }}
    {%- endfor %}
    left join phone_counts as other_phone_counts
        on
            field_comparisons.entity = other_phone_counts.entity
            and field_comparisons.is_test = other_phone_counts.is_test
            and field_comparisons.other_phone = other_phone_counts.clean_phone
),

-- The weight of an agreement increases with the rarity of its value. Weights are log2 odds.
agreement_weights as (
    select
        entity,
        left_key,
        right_key,
        {{ sync_contracts.render_last_completed_batch() }} + 1 as batch,
        name_verdict,
        name_extra,
        name_bits,
        {%- for field in fields if field != 'phone' %}
            {{ field }}_verdict,
        {%- endfor %}
        -- A phone number on more than 30 records is a placeholder or a switchboard, so a mismatch is ignored.
        case
            when phone_verdict = 'same' or greatest(phone_frequency, other_phone_frequency) <= 30 then phone_verdict
        end as phone_verdict,
        {%- for field, max_bits in [
            ('domain', "case when entity = 'person' then 7 else 10 end"),
            ('email', 'case when is_role_mailbox then 8 else 14 end'),
            ('phone', '10'),
        ] %}
            {%- set frequency_bits = compute_log2('greatest(' ~ field ~ '_frequency / 4e0, 1)') %}
            cast(case
                when {{ field }}_verdict in ('same', 'similar')
                    then floor(
                        case {{ field }}_verdict when 'same' then 1 else 0.7 end
                        * greatest({{ max_bits }} - 1.5 * {{ frequency_bits }}, 1) + 0.51
                    )
                else 0
            end as integer) as {{ field }}_bits,
        {%- endfor %}
        {%- for field, max_bits in [('city', 6), ('postal_code', 7), ('country', 1)] %}
            cast(case
                when {{ field }}_verdict in ('same', 'similar')
                    then floor(least(
                        {{ compute_log2('(record_count + 5e0) / ' ~ field ~ '_frequency') }} + 0.51, {{ max_bits }}
                    ))
                else 0
            end as integer) as {{ field }}_bits,
        {%- endfor %}
        cast(case street_verdict
            when 'same' then 9
            when 'similar'
                then floor(least(greatest({{ compute_log2('(record_count + 20e0) / street_frequency') }} - 3.49, 0), 5))
            else 0
        end as integer) as street_bits
    from value_frequencies
)

select {{ sync_contracts.get_comparison_columns() | join(', ') }}
from agreement_weights
where
    name_verdict in ('same', 'similar', 'misspelled')
    or name_bits + {{ fields | join('_bits + ') }}_bits > -4
