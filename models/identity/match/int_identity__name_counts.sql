{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_intermediate_materialization(),
) }}
{%- set word_indexes = sync_contracts.get_name_word_indexes() %}
{%- set filler_words = sync_contracts.render_word_list(sync_contracts.read_word_list('filler_words')) %}
{%- set word_columns = 'word_' ~ word_indexes | join(', word_') %}

-- The dependency on the ledger ensures that a record erased in this run is not written to any matching table.
-- depends_on: {{ ref('sync_contracts', 'int_identity__events') }}
-- depends_on: {{ ref('sync_contracts', 'int_identity__new_features') }}

-- Each distinct name, with the frequency of each of its words among all names.
with distinct_names as (
    select
        entity,
        is_test,
        clean_name,
        {{ word_columns }},
        count(*) as record_count,
        min({{ sync_contracts.collate_binary('record_key') }}) as first_key
    from {{ sync_contracts.get_state_relation('identity_features') }}
    where clean_name is not null
    group by entity, is_test, clean_name, {{ word_columns }}
),

word_occurrences as (
    {%- for word_index in word_indexes %}
        select
            entity,
            is_test,
            word_{{ word_index }} as word,
            record_count
        from distinct_names
        where word_{{ word_index }} is not null
        {% if not loop.last %}union all{% endif %}
    {%- endfor %}
),

-- frequency is the effective name count (inverse Simpson index): one name on many records, plus a few misspellings of
-- it, counts as about 1.
word_frequencies as (
    select
        entity,
        is_test,
        word,
        count(*) as name_count,
        power(sum(record_count), 2) / sum(record_count * record_count) as frequency
    from word_occurrences
    group by entity, is_test, word
    having count(*) > 1
),

-- The constant 200 smooths the frequencies, because every word would be frequent in a small data set.
corpus_sizes as (
    select
        entity,
        is_test,
        {{ sync_contracts.compute_log2('count(*) + 200') }} as corpus_bits
    from distinct_names
    group by entity, is_test
),

name_frequencies as (
    select
        distinct_names.entity,
        distinct_names.is_test,
        distinct_names.clean_name,
        distinct_names.first_key,
        corpus_sizes.corpus_bits,
        {%- for word_index in word_indexes %}
            distinct_names.word_{{ word_index }},
            words_{{ word_index }}.frequency as frequency_{{ word_index }},
        {%- endfor %}
        words_1.name_count as first_word_name_count,
        least(
            {%- for word_index in word_indexes %}
                words_{{ word_index }}.frequency{{ ',' if not loop.last }}
            {%- endfor %}
        ) as min_frequency
    from distinct_names
    inner join corpus_sizes
        on distinct_names.entity = corpus_sizes.entity and distinct_names.is_test = corpus_sizes.is_test
    {%- for word_index in word_indexes %}
        left join word_frequencies as words_{{ word_index }}
            on
                distinct_names.entity = words_{{ word_index }}.entity
                and distinct_names.is_test = words_{{ word_index }}.is_test
                and distinct_names.word_{{ word_index }} = words_{{ word_index }}.word
    {%- endfor %}
)

select
    entity,
    is_test,
    clean_name,
    first_key,
    corpus_bits,
    length(clean_name) - length(replace(clean_name, ' ', '')) + 1 as word_count,
    case
        when word_3 is not null
            then concat_ws(
                '',
                {%- for word_index in word_indexes %}
                    left(word_{{ word_index }}, 1){{ ',' if not loop.last }}
                {%- endfor %}
            )
    end as initials,
    {%- for word_index in word_indexes %}
        case
            when word_{{ word_index }} is null then null
            when entity = 'company' and word_{{ word_index }} in {{ filler_words }} then 0
            when length(word_{{ word_index }}) = 1 then 2
            else corpus_bits - {{ sync_contracts.compute_log2('coalesce(frequency_' ~ word_index ~ ', 1) - 0.8') }}
        end as bits_{{ word_index }},
    {%- endfor %}
    -- Ties are broken alphabetically, so the result does not depend on word order.
    least(
        {%- for word_index in word_indexes %}
            case
                when frequency_{{ word_index }} = min_frequency
                    then {{ sync_contracts.collate_binary('word_' ~ word_index) }}
            end{{ ',' if not loop.last }}
        {%- endfor %}
    ) as rarest_word,
    -- The limit of 500 prevents pairing the name of a chain with thousands of its outlets.
    case when frequency_1 <= 5 and first_word_name_count <= 500 then word_1 end as rare_first_word
from name_frequencies
