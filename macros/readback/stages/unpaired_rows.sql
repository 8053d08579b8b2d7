{#
    The irregular_rows that are not unique pairs, with:

    salesforce_id  the key's 18-character form, if it is a Salesforce ID
    canonical_key  the key, or the 18-character form that all forms of a Salesforce ID share
#}
{% macro select_unpaired_rows(pipeline, stages) -%}
    {%- set has_id_length = 'not is_unique_pair and length(key) in (15, 18)' -%}
    with key_rows as (
        select
            *,
            {%- if sync_contracts.has_rows(stages.irregular_rows, has_id_length) %}
            case when {{ has_id_length }} then {{ sync_contracts.salesforce_id_18('key') }} end as salesforce_id
            {%- else %}
            {{ sync_contracts.cast_to_string('null') }} as salesforce_id
            {%- endif %}
        from {{ stages.irregular_rows }} as irregular_rows
        where not is_unique_pair
        {{ sync_contracts.render_optimization_fence() }}
    ),

    {#- Many 18-character keys look like a re-cased ID, so one row must have the ID in a valid form. #}
    valid_ids as (
        select distinct salesforce_id from key_rows where length(key) = 15 or key = salesforce_id
    )

    select key_rows.*, {{ sync_contracts.collate_binary('coalesce(valid_ids.salesforce_id, key_rows.key)') }} as canonical_key
    from key_rows
    left join valid_ids on key_rows.salesforce_id = valid_ids.salesforce_id
{%- endmacro %}
