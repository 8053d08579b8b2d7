{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_intermediate_materialization(),
) }}
{%- set collate_binary = sync_contracts.collate_binary %}

-- The records in name order, with a flag for those that need comparison in this run.
with outdated_comparisons as (
    {% for key_column in ['left_key', 'right_key'] %}
        select
            comparisons.left_key,
            comparisons.right_key
        from {{ sync_contracts.get_state_relation('identity_comparisons') }} as comparisons
        where {{ sync_contracts.is_outdated_comparison('comparisons', key_column) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- A changed or deleted record may have been the only connection between its neighbours, so they are compared again.
affected_records as (
    select left_key as record_key from outdated_comparisons
    union
    select right_key as record_key from outdated_comparisons
),

numbered_records as (
    select
        features.*,
        features.batch > {{ sync_contracts.render_last_completed_batch() }} as is_new,
        affected_records.record_key is not null as has_outdated_comparison,
        replace(features.clean_name, ' ', '') as compact_name,
        row_number() over (
            order by
                {{ collate_binary('features.clean_name') }} nulls last,
                {{ collate_binary('features.clean_city') }} nulls last,
                {{ collate_binary('features.record_key') }}
        ) as record_id
    from {{ sync_contracts.get_state_relation('identity_features') }} as features
    left join affected_records on features.record_key = affected_records.record_key
)

select
    numbered_records.*,
    numbered_records.is_new or numbered_records.has_outdated_comparison as needs_comparison,
    numbered_records.record_key = name_counts.first_key as is_name_representative,
    name_counts.corpus_bits,
    name_counts.word_count,
    name_counts.initials,
    {%- for word_index in sync_contracts.get_name_word_indexes() %}
        name_counts.bits_{{ word_index }},
    {%- endfor %}
    name_counts.rarest_word,
    name_counts.rare_first_word
from numbered_records
left join {{ ref('sync_contracts', 'int_identity__name_counts').render() }} as name_counts
    on
        numbered_records.entity = name_counts.entity
        and numbered_records.is_test = name_counts.is_test
        and numbered_records.clean_name = name_counts.clean_name
