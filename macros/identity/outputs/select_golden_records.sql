{# Selects one row for each canonical ID ever minted for `entity`. `fields` are null unless the status is active. #}
{% macro select_golden_records(entity, fields) %}
    {%- set members = ref('sync_contracts', 'int_identity__members').render() -%}
    with chosen_values as (
        select
            canonical_id
            {%- for field in fields %},
            max(case when field = '{{ field }}' then value end) as {{ field }}
            {%- endfor %}
        from {{ ref('sync_contracts', 'int_identity__chosen_values') }}
        where entity = '{{ entity }}'
        group by canonical_id
    ),

    active_ids as (
        select distinct canonical_id
        from {{ members }}
        where entity = '{{ entity }}' and has_shared_id and status = 'linked'
    ),

    singleton_records as (
        {{ sync_contracts.select_singleton_records() }} and members.entity = '{{ entity }}'
    )

    select
        canonical_id,
        {{ fields | join(', ') }},
        {{ sync_contracts.cast_to_string("'active'") }} as status,
        {{ sync_contracts.cast_to_string('null') }} as merged_into
    from singleton_records

    union all

    select
        minting_records.minted_id as canonical_id,
        {%- for field in fields %}
        chosen_values.{{ field }},
        {%- endfor %}
        case
            when minting_records.canonical_id is null then 'withdrawn'
            when minting_records.canonical_id != minting_records.minted_id then 'merged'
            when minting_records.status = 'erased' then 'erased'
            when active_ids.canonical_id is null then 'deleted'
            else 'active'
        end as status,
        nullif(minting_records.canonical_id, minting_records.minted_id) as merged_into
    from {{ members }} as minting_records
    left join chosen_values on minting_records.minted_id = chosen_values.canonical_id
    left join active_ids on minting_records.minted_id = active_ids.canonical_id
    where minting_records.entity = '{{ entity }}' and minting_records.minted_id is not null and (minting_records.has_shared_id or minting_records.status != 'linked')
{% endmacro %}
