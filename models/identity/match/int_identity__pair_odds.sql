{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_intermediate_materialization(),
) }}
{%- set compute_log2 = sync_contracts.compute_log2 %}

-- Affiliated companies share a domain, so the prior weight is capped according to the similarity of the names.
with pair_priors as (
    select
        *,
        floor(least(
            name_bits + affiliation_bits,
            case
                when name_verdict in {{ sync_contracts.render_dissimilar_name_levels() }} then -2
                when entity = 'person' and email_verdict = 'same' then 12
                when name_verdict in ('same', 'misspelled') then 9
                when name_verdict in ('similar', 'abbreviated', 'resembles') then 5
                else 3
            end
        )) as prior_bits,
        affiliation_bits > 0 as is_affiliated,
        coalesce(phone_verdict = 'same' or street_verdict != 'differs', false) as is_colocated
    from {{ ref('sync_contracts', 'int_identity__weighted_pairs') }}
),

-- Pairs with a phone or an address estimate the match rate of each similarity class. Dissimilar names without a
-- shared domain are excluded: blocking selected them by that phone or address, which would bias the estimate.
validation_samples as (
    select
        entity,
        name_verdict,
        is_affiliated,
        prior_bits,
        name_extra,
        validation_bits
    from pair_priors
    where
        (has_location or (has_same_name and domain_verdict = 'differs'))
        and (is_affiliated or name_verdict not in ('overlaps', 'numbered', 'differs'))
    union all
    -- Pairs that a shared domain confirms also estimate the match rate of an equal name alone.
    select
        entity,
        name_verdict,
        false as is_affiliated,
        name_bits as prior_bits,
        name_extra,
        validation_bits + affiliation_bits as validation_bits
    from pair_priors
    where is_affiliated and has_same_name
),

validation_counts as (
    select
        entity,
        name_verdict,
        is_affiliated,
        prior_bits,
        name_extra,
        count(*) as sample_count,
        count(case when validation_bits > 0 then 1 end) as confirmed_count
    from validation_samples
    where abs(validation_bits) >= 2
    group by entity, name_verdict, is_affiliated, prior_bits, name_extra
),

class_rates as (
    select
        entity,
        name_verdict,
        is_affiliated,
        prior_bits,
        {{ sync_contracts.compute_smoothed_rate(
            'sum(confirmed_count)', 'sum(sample_count)', '1 / (1 + power(2e0, -prior_bits))'
        ) }} as rate
    from validation_counts
    group by entity, name_verdict, is_affiliated, prior_bits
),

-- True matches also fail validation if a company has moved, so rates are normalized by the highest class rate. The
-- odds are capped at 1.5 or 5 times the prior odds, because blocking oversamples true matches.
class_odds as (
    select
        *,
        rate / greatest(
            greatest(max(rate) over (partition by entity), 0.9) - rate,
            rate * power(2e0, -prior_bits) / case when is_affiliated or name_verdict = 'same' then 5 else 1.5 end
        ) as odds
    from class_rates
),

-- The same estimate for each added word: "Group" often denotes the same company, and "Finance" a subsidiary.
extra_word_weights as (
    select
        validation_counts.entity,
        validation_counts.is_affiliated,
        validation_counts.name_extra,
        {{ compute_log2(
            '(sum(validation_counts.confirmed_count) + 1)'
            ~ ' / (sum(validation_counts.sample_count * class_rates.rate) + 1)'
        ) }}
        - {{ compute_log2(
            '(sum(validation_counts.sample_count - validation_counts.confirmed_count) + 1)'
            ~ ' / (sum(validation_counts.sample_count * (1 - class_rates.rate)) + 1)'
        ) }} as extra_bits
    from validation_counts
    inner join class_rates
        on
            validation_counts.entity = class_rates.entity
            and validation_counts.name_verdict = class_rates.name_verdict
            and validation_counts.is_affiliated = class_rates.is_affiliated
            and validation_counts.prior_bits = class_rates.prior_bits
    where validation_counts.name_extra is not null
    group by validation_counts.entity, validation_counts.is_affiliated, validation_counts.name_extra
),

colocated_counts as (
    select
        entity,
        name_verdict,
        count(*) as pair_count,
        sum(count(case when name_verdict in ('same', 'similar', 'misspelled') then 1 end))
            over (partition by entity) as similar_pair_count
    from pair_priors
    where is_colocated and location_bits >= 6
    group by entity, name_verdict
),

-- Only a limited fraction of true matches have dissimilar names. Colocated pairs above that fraction are colleagues,
-- relatives or tenants, so the match rate of their class is capped.
rate_limits as (
    select
        entity,
        name_verdict,
        least((similar_pair_count + 3e0) / (pair_count + 1) * case name_verdict
            when 'extended' then 0.5
            when 'contained' then 0.4
            when 'abbreviated' then 0.3
            when 'overlaps' then 0.12
            when 'differs' then 0.08
            when 'numbered' then 0.01
            else 0.1
        end, 0.99) as rate
    from colocated_counts
    where name_verdict not in ('same', 'similar', 'misspelled')
),

combined_weights as (
    select
        pair_priors.*,
        coalesce({{ compute_log2('class_odds.odds') }}, pair_priors.prior_bits)
        + coalesce(extra_word_weights.extra_bits, 0)
        + greatest(
            pair_priors.location_bits,
            case when pair_priors.has_exclusive_domain then pair_priors.location_bits / 2 end
        ) as bits,
        {{ compute_log2('rate_limits.rate / (1 - rate_limits.rate)') }} as max_bits
    from pair_priors
    left join class_odds
        on
            pair_priors.entity = class_odds.entity
            and pair_priors.name_verdict = class_odds.name_verdict
            and pair_priors.is_affiliated = class_odds.is_affiliated
            and pair_priors.prior_bits = class_odds.prior_bits
    left join extra_word_weights
        on
            pair_priors.entity = extra_word_weights.entity
            and pair_priors.is_affiliated = extra_word_weights.is_affiliated
            and pair_priors.name_extra = extra_word_weights.name_extra
    left join rate_limits
        on
            pair_priors.entity = rate_limits.entity
            and case when pair_priors.is_colocated then pair_priors.name_verdict end = rate_limits.name_verdict
)

select
    entity,
    left_key,
    right_key,
    name_verdict,
    name_bits,
    {%- for field in sync_contracts.get_supporting_fields() %}
        {{ field }}_verdict,
    {%- endfor %}
    shares_rare_value,
    location_bits < -2 as has_conflict,
    {{ sync_contracts.quantize_weight('least(bits, max_bits + bits / 100)') }} as bits
from combined_weights
