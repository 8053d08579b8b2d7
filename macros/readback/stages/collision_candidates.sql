{# Each lower-cased `folded_key` that another row may also hold: in any letter case, as a Salesforce ID's other form, or as a secondary address. #}
{% macro select_collision_candidates(pipeline, stages) -%}
    {%- set is_unpaired_id = '(state is null or not is_expected) and length(key) in (15, 18)' -%}
    select distinct folded_key from (
        select {{ sync_contracts.fold_case('key') }} as folded_key
        from {{ stages.joined_rows }} as joined_rows
        where state is null or state = 'live'
        group by 1
        having count(*) > 1
        {%- if sync_contracts.has_rows(stages.joined_rows, is_unpaired_id) %}

        union all

        select lower(left(unpaired.salesforce_id, lengths.id_length))
        from (
            select {{ sync_contracts.salesforce_id_18('key') }} as salesforce_id from {{ stages.joined_rows }} as joined_rows where {{ is_unpaired_id }}
        ) as unpaired
        cross join (select 15 as id_length union all select 18) as lengths
        {%- endif %}
        {%- if stages.secondary_matches %}

        union all

        select key from {{ sync_contracts.select_shared_keys(stages) }} as shared_keys
        {%- endif %}
    ) as candidates
{%- endmacro %}
