{{ config(enabled=sync_contracts.is_identity_enabled(), materialized='table') }}
{%- set pair_odds = ref('sync_contracts', 'int_identity__pair_odds').render() %}
{%- set fields = ['name'] + sync_contracts.get_supporting_fields() | list %}
{%- set dissimilar_levels = sync_contracts.render_dissimilar_name_levels() %}

with directed_pairs as (
    {%- for key_column, other_key_column in [('left_key', 'right_key'), ('right_key', 'left_key')] %}
        select
            {{ key_column }} as record_key,
            {{ other_key_column }} as other_key,
            left_key,
            right_key,
            name_verdict,
            bits,
            bits >= 7 and (shares_rare_value or coalesce(street_verdict, '') = 'same') as is_high_confidence
        from {{ pair_odds }}
        where bits >= 0 or (bits < -3 and has_conflict) or domain_verdict = 'differs'
        {% if not loop.last %}union all{% endif %}
    {%- endfor %}
),

-- A record that matches two mutually conflicting records must not connect them.
conflicting_pairs as (
    select distinct
        link.left_key,
        link.right_key
    from directed_pairs as link
    inner join directed_pairs as competitor
        on link.record_key = competitor.record_key and link.bits - 1 < competitor.bits
    inner join directed_pairs as non_match
        on competitor.other_key = non_match.record_key and link.other_key = non_match.other_key
    where link.bits >= 0 and not link.is_high_confidence and competitor.bits >= 0 and non_match.bits < 0
),

matched_records as (
    select distinct record_key
    from directed_pairs
    where bits >= 0 and name_verdict not in {{ dissimilar_levels }}
),

-- A pair with dissimilar names is also demoted if both records have a better match, such as a hotel's cafe and its
-- restaurant.
dominated_pairs as (
    select
        left_key,
        right_key
    from {{ pair_odds }}
    where
        bits >= 0
        and name_verdict in {{ dissimilar_levels }}
        and left_key in (select matched_records.record_key from matched_records)
        and right_key in (select matched_records.record_key from matched_records)
),

demoted_pairs as (
    select
        left_key,
        right_key
    from conflicting_pairs
    union
    select
        left_key,
        right_key
    from dominated_pairs
),

adjusted_pairs as (
    select
        pair_odds.*,
        case when demoted_pairs.left_key is null then pair_odds.bits else -0.25 end as adjusted_bits
    from {{ pair_odds }} as pair_odds
    left join demoted_pairs
        on pair_odds.left_key = demoted_pairs.left_key and pair_odds.right_key = demoted_pairs.right_key
    -- A pair that shares a rare name, domain, email address or phone is always proposed for review.
    where
        pair_odds.bits > -4
        or pair_odds.shares_rare_value
        or (pair_odds.name_verdict = 'same' and pair_odds.name_bits >= 0)
)

select
    entity,
    left_key,
    right_key,
    cast(floor(9980 / (1 + power(2e0, -adjusted_bits)) + 0.501) as {{ sync_contracts.get_float_type() }}) / 10000
        as score,
    case
        when adjusted_bits < 0 then 'possible'
        when
            name_verdict = 'same' and shares_rare_value
            {%- for field in fields if field != 'name' %}
                and coalesce({{ field }}_verdict, '') != 'differs'
            {%- endfor %}
            then 'strong'
        else 'likely'
    end as band,
    concat_ws(
        '; ',
        {%- for field in fields %}
            '{{ field }}=' || {{ field }}_verdict,
        {%- endfor %}
        case when adjusted_bits != bits then 'rival=yes' end
    ) as evidence
from adjusted_pairs
