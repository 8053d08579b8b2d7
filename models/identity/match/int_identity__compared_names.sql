{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_intermediate_materialization(),
) }}
{%- set records = ref('sync_contracts', 'int_identity__ordered_records').render() %}
{%- set word_indexes = sync_contracts.get_name_word_indexes() %}
{%- set sides = [('left', 'l', 'r'), ('right', 'r', 'l')] %}
{#- A country name is also a branch suffix. #}
{%- set country_names = sync_contracts.read_aliases('country_names') | map(attribute=0) | list %}
{%- set branch_words = sync_contracts.read_word_list('branch_words') + country_names %}
{%- set ordinal_pattern = '^([ivx]{1,4}|jr|sr|[a-z]?[0-9]+(st|nd|rd|th)?)$' %}

-- Every candidate has both records. The left joins prevent DuckDB from using the pairs as the hash join's build side.
with name_pairs as (
    select
        candidates.left_id,
        candidates.right_id,
        l.entity,
        l.corpus_bits,
        l.clean_country = r.clean_country as has_same_country,
        {%- for side, alias, other_alias in sides %}
            {%- set other_words = other_alias ~ '.word_' ~ word_indexes | join(', ' ~ other_alias ~ '.word_') %}
            {{ alias }}.compact_name as {{ side }}_name,
            {{ alias }}.word_count as {{ side }}_word_count,
            {%- for word_index in word_indexes %}
                {{ alias }}.bits_{{ word_index }} as {{ side }}_bits_{{ word_index }},
                case
                    when {{ alias }}.word_{{ word_index }} is null then null
                    when {{ alias }}.word_{{ word_index }} in ({{ other_words }}) then null
                    else {{ alias }}.word_{{ word_index }}
                end as {{ side }}_unshared_{{ word_index }},
            {%- endfor %}
        {%- endfor %}
        l.word_1 = r.word_1
        and coalesce(l.word_2 = r.word_2 or l.bits_2 = 0 or r.bits_2 = 0, true) as has_same_prefix,
        l.initials = r.compact_name or r.initials = l.compact_name as is_acronym
    from {{ ref('sync_contracts', 'int_identity__candidates').render() }} as candidates
    left join {{ records }} as l on candidates.left_id = l.record_id
    left join {{ records }} as r on candidates.right_id = r.record_id
    {{ sync_contracts.render_optimization_fence() }}
),

-- A name's remainder is the concatenation of its words that the other name lacks, excluding filler words.
remainders as (
    select
        left_id,
        right_id,
        entity,
        corpus_bits,
        has_same_country,
        has_same_prefix,
        is_acronym,
        left_word_count - right_word_count as word_count_difference,
        left_name,
        right_name,
        {%- for side in ['left', 'right'] %}
            concat_ws(
                '',
                {%- for word_index in word_indexes %}
                    case
                        when {{ side }}_bits_{{ word_index }} > 0 then {{ side }}_unshared_{{ word_index }}
                    end{{ ',' if not loop.last }}
                {%- endfor %}
            ) as {{ side }}_remainder,
            greatest(
                {%- for word_index in word_indexes %}
                    case
                        when {{ side }}_unshared_{{ word_index }} is not null then {{ side }}_bits_{{ word_index }}
                    end{{ ',' if not loop.last }}
                {%- endfor %}
            ) as {{ side }}_remainder_bits,
            coalesce(
                {%- for word_index in word_indexes | reverse %}
                    case when {{ side }}_bits_{{ word_index }} > 0 then {{ side }}_unshared_{{ word_index }} end,
                {%- endfor %}
                {%- for word_index in word_indexes %}
                    {{ side }}_unshared_{{ word_index }}{{ ',' if not loop.last }}
                {%- endfor %}
            ) as {{ side }}_last_unshared,
        {%- endfor %}
        0
        {%- for word_index in word_indexes %}
            + coalesce(case when left_unshared_{{ word_index }} is null then left_bits_{{ word_index }} end, 0)
        {%- endfor %} as shared_bits
    from name_pairs
    {{ sync_contracts.render_optimization_fence() }}
),

ordered_remainders as (
    select
        *,
        case
            when length(left_remainder) <= length(right_remainder) then left_remainder else right_remainder
        end as short_remainder,
        case
            when length(left_remainder) <= length(right_remainder) then right_remainder else left_remainder
        end as long_remainder
    from remainders
    {{ sync_contracts.render_optimization_fence() }}
),

-- At most 20 characters are compared: the prefix of a longer remainder, or its suffix if both have the same prefix.
truncated_remainders as (
    select
        *,
        length(short_remainder) as short_length,
        case
            when length(short_remainder) <= 20 then short_remainder
            when left(short_remainder, 14) = left(long_remainder, 14) then right(short_remainder, 20)
            else left(short_remainder, 20)
        end as short_part,
        case
            when length(short_remainder) <= 20 then long_remainder
            when left(short_remainder, 14) = left(long_remainder, 14) then right(long_remainder, 20)
            else left(long_remainder, 20)
        end as long_part
    from ordered_remainders
    {{ sync_contracts.render_optimization_fence() }}
),

spelling_distances as (
    select
        *,
        length(short_part) as compared_length,
        case
            when short_length < 2 or left_name = right_name or (short_length > 20 and short_part = long_part) then null
            when
                short_length > 4
                and not {{ sync_contracts.passes_similarity_prefilter('short_remainder', 'long_remainder') }}
                then null
            else
                {{ sync_contracts.count_unshared_bigrams('short_part', 'long_part', 20) }}
                + case when left(short_remainder, 1) = left(long_remainder, 1) then 0 else 1 end
        end as distance
    from truncated_remainders
    {{ sync_contracts.render_optimization_fence() }}
),

classified_pairs as (
    select
        *,
        case
            when left_name is null or right_name is null then null
            when left_name = right_name then 'same'
            when coalesce(left_last_unshared, right_last_unshared) is null and length(left_name) = length(right_name)
                then 'same'
            when is_acronym then 'abbreviated'
            when shared_bits > 0 and {{ sync_contracts.matches_regex('long_remainder', ordinal_pattern) }}
                then 'numbered'
            when
                {{ sync_contracts.matches_regex('short_remainder', '[0-9]') }}
                and {{ sync_contracts.regex_replace('short_remainder', '[^0-9]+', '') }}
                != {{ sync_contracts.regex_replace('long_remainder', '[^0-9]+', '') }}
                then case when shared_bits > 0 then 'numbered' else 'differs' end
            when short_remainder = '' and shared_bits = 0 then 'differs'
            when short_remainder = long_remainder then 'similar'
            when
                short_remainder = '' and entity = 'company' and not coalesce(has_same_country, false)
                and long_remainder in {{ sync_contracts.render_word_list(branch_words) }}
                then 'branch'
            when short_remainder = '' and entity = 'company' and has_same_prefix then 'extended'
            when short_remainder = '' then 'contained'
            when
                length(long_remainder) >= 3
                and length(long_remainder) - short_length <= 1 + short_length / 12e0
                and distance + case when right(short_remainder, 1) = right(long_remainder, 1) then 0 else 1 end
                <= case when length(long_remainder) = 3 then 1 else 2 + compared_length / 7e0 end
                then case
                    when greatest(left_remainder_bits, right_remainder_bits) >= corpus_bits - 0.5 then 'misspelled'
                    else 'resembles'
                end
            when
                short_length <= 5 and shared_bits > 2
                and long_remainder like {{ sync_contracts.regex_replace('short_remainder', '(.)', '\\1%') }}
                then 'abbreviated'
            when short_length >= 5 and distance <= 1 + compared_length / 7e0 then 'contained'
            when shared_bits > 2 or (short_length >= 5 and distance <= compared_length * 0.4) then 'overlaps'
            else 'differs'
        end as name_verdict,
        -- A positive rarity means that no other name in the data is expected to contain the shared words.
        shared_bits - corpus_bits + case
            when left_name = right_name and short_remainder != ''
                then least(left_remainder_bits, right_remainder_bits)
            when distance <= 2 + compared_length / 6e0
                then least(2 * (short_length - distance), left_remainder_bits, right_remainder_bits)
            else 0
        end as rarity
    from spelling_distances
    {{ sync_contracts.render_optimization_fence() }}
)

select
    left_id,
    right_id,
    name_verdict,
    case
        when name_verdict in ('same', 'overlaps', 'numbered', 'differs') then null
        when word_count_difference > 0 then left_last_unshared
        when word_count_difference < 0 then right_last_unshared
    end as name_extra,
    cast(case
        when name_verdict is null then -7
        when name_verdict = 'differs' then -12
        else floor(least(greatest(0.6 * rarity + 0.001, -5), 3)) + case name_verdict
            when 'same' then 2
            when 'similar' then 2
            when 'misspelled' then 1
            when 'extended' then 1
            when 'abbreviated' then -1
            when 'contained' then -2
            when 'resembles' then -2
            when 'branch' then -3
            when 'overlaps' then -7
            when 'numbered' then -8
        end
    end as integer) as name_bits
from classified_pairs
