{# Selects the rows of unpivot_field_values with a value_rank within each `partition_column` and field. Rank 1 survives a merge. #}
{% macro rank_field_values(records, partition_column) %}
    with mapped_fields as (
        select
            {{ sync_contracts.normalize_entity('destination_object') }} as entity,
            lower(owner) as owner,
            case replace(lower(destination_field), '_', '')
                {%- for field, names in sync_contracts.get_identity_fields().items() %}
                {%- for name in names %}
                when '{{ name }}' then '{{ field }}'
                {%- endfor %}
                {%- endfor %}
            end as field
        from {{ ref('sync_contracts', 'stg_sync__fields') }}
    ),

    systems as {{ sync_contracts.render_materialized_hint() }}(
        select distinct source_system from {{ records }}
    ),

    -- The owner matches a system by whole word: "Stripe Billing" matches stripe.
    field_owners as (
        select distinct
            mapped_fields.entity,
            mapped_fields.field,
            systems.source_system
        from mapped_fields
        inner join systems on position(' ' || systems.source_system || ' ' in ' ' || mapped_fields.owner || ' ') > 0
    ),

    field_values as (
        {{ sync_contracts.unpivot_field_values(records) }}
    )

    select
        field_values.*,
        row_number() over (
            partition by field_values.{{ partition_column }}, field_values.field
            order by
                {{ sync_contracts.nullify_placeholder("replace(replace(lower(field_values.value), '/', ''), '-', '')") }} is null,
                field_owners.field is null,
                {{ sync_contracts.get_system_rank('field_values.source_system', ['priority', 'anchors']) }} nulls last,
                field_values.updated_at desc nulls last,
                {{ sync_contracts.collate_binary('field_values.record_key') }}
        ) as value_rank
    from field_values
    left join field_owners
        on field_values.entity = field_owners.entity and field_values.field = field_owners.field and field_values.source_system = field_owners.source_system
{% endmacro %}
