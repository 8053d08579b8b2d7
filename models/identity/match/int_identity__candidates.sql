{{ config(
    enabled=sync_contracts.is_identity_enabled(),
    materialized=sync_contracts.get_intermediate_materialization(),
) }}
{%- set records = ref('sync_contracts', 'int_identity__ordered_records').render() %}
{%- set max_small_block_size = 8 %}
{%- set left_mask, right_mask = 'left_member.letter_mask', 'right_member.letter_mask' %}
{%- set left_within_right = sync_contracts.has_at_most_one_extra_letter(left_mask, right_mask) %}
{%- set right_within_left = sync_contracts.has_at_most_one_extra_letter(right_mask, left_mask) %}
{#- Each rule is (blocking key, row filter, whether the names of a pair need similar letter bitmasks). #}
{%- set blocking_rules = [
    ('compact_name', 'true', false),
    ('domain_label', 'true', false),
    ('clean_email', 'true', false),
    ('right(clean_phone, 7)', 'true', false),
    ('house_number || left(street_name, 4)', 'true', false),
    ('clean_postal_code || left(street_name, 3)', 'true', false),
    ('clean_city || street_name', 'true', false),
    ('clean_postal_code || left(clean_name, 2)', 'true', true),
    ('clean_city || left(clean_name, 3)', 'true', true),
    ('rarest_word', 'is_name_representative', true),
    ('left(compact_name, 6)', 'is_name_representative', true),
    ('left(compact_name, 2) || right(compact_name, 7)', 'is_name_representative', true),
] %}

-- Records with the same blocking key form a block. A small block yields all its pairs. A large block uses a sorted
-- neighbourhood of three records in name order, so 50,000 records on one domain yield 150,000 pairs, not a billion.
with block_members as (
    {%- for blocking_key, row_filter, needs_similar_letters in blocking_rules %}
        select
            {{ sync_contracts.hash_number([loop.index, 'entity', 'is_test', blocking_key]) }} as block_hash,
            {{ needs_similar_letters | lower }} as needs_similar_letters,
            coalesce(name_letters, 0) as letter_mask,
            record_id,
            needs_comparison
        from {{ records }}
        where {{ row_filter }} and {{ blocking_key }} is not null
        {% if not loop.last %}union all{% endif %}
    {%- endfor %}
),

active_blocks as (
    select
        block_hash,
        count(*) as block_size
    from block_members
    group by block_hash
    having count(*) > 1 and bool_or(needs_comparison)
),

indexed_members as (
    select
        block_members.*,
        active_blocks.block_size,
        row_number() over (partition by block_members.block_hash order by block_members.record_id) as member_index
    from block_members
    inner join active_blocks on block_members.block_hash = active_blocks.block_hash
),

window_targets as (
    select
        indexed_members.*,
        indexed_members.member_index + offsets.index_offset as target_index
    from indexed_members
    cross join (values ({{ range(1, max_small_block_size) | join('), (') }})) as offsets (index_offset)
    where
        indexed_members.member_index + offsets.index_offset <= indexed_members.block_size
        and (offsets.index_offset <= 3 or indexed_members.block_size <= {{ max_small_block_size }})
)

select
    left_member.record_id as left_id,
    right_member.record_id as right_id
from window_targets as left_member
inner join indexed_members as right_member
    on left_member.block_hash = right_member.block_hash and left_member.target_index = right_member.member_index
where
    (left_member.needs_comparison or right_member.needs_comparison)
    -- Less selective blocks need more similar names: a large block allows a typo or added words, but not both.
    and case
        when left_member.block_size > {{ max_small_block_size }}
            then
                ({{ left_within_right }} and {{ right_within_left }})
                or (left_member.letter_mask & right_member.letter_mask)
                in (left_member.letter_mask, right_member.letter_mask)
        when left_member.needs_similar_letters then {{ left_within_right }} or {{ right_within_left }}
        else true
    end
union
-- A name that is one rare word is paired with every name that starts with it, regardless of the window size.
select
    single_word_names.record_id as left_id,
    multiword_names.record_id as right_id
from {{ records }} as single_word_names
inner join {{ records }} as multiword_names
    on
        single_word_names.entity = multiword_names.entity
        and single_word_names.is_test = multiword_names.is_test
        and single_word_names.clean_name = multiword_names.rare_first_word
where
    single_word_names.is_name_representative
    and multiword_names.is_name_representative
    and single_word_names.word_2 is null
    and multiword_names.word_2 is not null
    and (single_word_names.needs_comparison or multiword_names.needs_comparison)
