{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_intermediate_materialization(),
) }}
{%- set compute_log2 = sync_contracts.compute_log2 %}
{%- set compute_smoothed_rate = sync_contracts.compute_smoothed_rate %}
{#- The prior probability that a field differs between two records of the same company or person. #}
{%- set prior_rates = {
    'domain': 0.04, 'email': 0.3, 'phone': 0.15, 'street': 0.12, 'city': 0.1, 'postal_code': 0.1, 'country': 0.05,
} %}
{%- set contact_fields = ['domain', 'email', 'phone'] %}
{%- set comparisons = sync_contracts.get_state_relation('identity_comparisons') %}

-- depends_on: {{ ref('sync_contracts', 'int_identity__new_comparisons') }}
-- The weight of a conflict increases with its rarity among pairs that other fields confirm, so a field with poor data
-- quality has a low weight.
with conflict_counts as (
    select
        {%- for field in prior_rates %}
            {%- set other_fields = (contact_fields + ['street']) | reject('eq', field)
                if field in contact_fields else contact_fields %}
            {%- set is_confirmed = other_fields | join('_bits + ') ~ '_bits >= 9' %}
            {%- for sample_name, condition in [('rare', 'name_bits >= 5'), ('confirmed', is_confirmed)] %}
                count(case when name_verdict = 'same' and {{ condition }} then {{ field }}_verdict end)
                    as {{ field }}_{{ sample_name }},
                count(case
                    when name_verdict = 'same' and {{ condition }} and {{ field }}_verdict = 'differs' then 1
                end) as {{ field }}_{{ sample_name }}_conflicts,
            {%- endfor %}
        {%- endfor %}
        entity
    from {{ comparisons }}
    group by entity
),

-- The rate of confirmed pairs is smoothed towards that of pairs with a rare name, and that one towards the prior
-- rate.
conflict_weights as (
    select
        {%- for field, prior_rate in prior_rates.items() %}
            {%- set rare_rate = compute_smoothed_rate(field ~ '_rare_conflicts', field ~ '_rare', prior_rate) %}
            {{ compute_log2(compute_smoothed_rate(field ~ '_confirmed_conflicts', field ~ '_confirmed', rare_rate)) }}
                as {{ field }}_weight,
        {%- endfor %}
        entity
    from conflict_counts
),

weighted_conflicts as (
    select
        comparisons.*,
        {%- for field in prior_rates %}
            case
                when comparisons.{{ field }}_verdict = 'differs' then conflict_weights.{{ field }}_weight
                else 0
            end as {{ field }}_penalty,
        {%- endfor %}
        coalesce(comparisons.name_verdict in ('same', 'misspelled'), false) as has_same_name
    from {{ comparisons }} as comparisons
    inner join conflict_weights on comparisons.entity = conflict_weights.entity
    {{ sync_contracts.render_optimization_fence() }}
),

combined_weights as (
    select
        *,
        -- Affiliated companies share a domain and often a phone number, so with different names a phone match
        -- indicates only affiliation.
        greatest(domain_bits, email_bits, case when not has_same_name then phone_bits end) as affiliation_bits,
        case
            when has_same_name then phone_bits * case when domain_bits >= 5 then 0.5 else 1 end
            else 0.15 * phone_bits
        end + domain_penalty + email_penalty + phone_penalty as contact_bits,
        -- Address fields are correlated, so the weaker ones are discounted.
        street_bits
        + (greatest(city_bits, postal_code_bits, country_bits) + 0.3 * least(city_bits, postal_code_bits))
        * case
            when street_verdict = 'differs' or (postal_code_verdict = 'differs' and street_bits = 0) then 0.5
            else 1
        end
        + 0.6 * least(street_penalty, city_penalty, postal_code_penalty)
        + 0.4 * (street_penalty + city_penalty + postal_code_penalty)
        + 0.7 * country_penalty as address_bits
    from weighted_conflicts
    {{ sync_contracts.render_optimization_fence() }}
)

select
    entity,
    left_key,
    right_key,
    name_verdict,
    name_extra,
    name_bits,
    {%- for field in prior_rates %}
        {{ field }}_verdict,
    {%- endfor %}
    has_same_name,
    affiliation_bits,
    {{ sync_contracts.quantize_weight('contact_bits + address_bits') }} as location_bits,
    name_verdict = 'same' and domain_verdict = 'same' and domain_bits >= 8 as has_exclusive_domain,
    {{ sync_contracts.quantize_weight('case when has_same_name then contact_bits else 0 end + address_bits') }}
        as validation_bits,
    coalesce(
        case when has_same_name then coalesce(phone_verdict, city_verdict) end, street_verdict, postal_code_verdict
    ) is not null as has_location,
    greatest(case when domain_verdict = 'same' then domain_bits end, email_bits, phone_bits) >= 8 as shares_rare_value
from combined_weights
