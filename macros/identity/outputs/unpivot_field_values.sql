{# Selects one row for each non-null identity field of each row in `records`. #}
{% macro unpivot_field_values(records) %}
    select * from (
        select
            canonical_id,
            fields.field,
            case fields.field
                {%- for field in sync_contracts.get_identity_fields() %} when '{{ field }}' then {{ field }}{% endfor %}
            end as value,
            {{ sync_contracts.get_record_key_parts() | join(', ') }},
            updated_at,
            record_key
        from {{ records }}
        cross join (
            {%- for field in sync_contracts.get_identity_fields() %}
            select {{ sync_contracts.cast_to_string("'" ~ field ~ "'") }} as field {{ 'union all' if not loop.last }}
            {%- endfor %}
        ) as fields
    ) as field_values
    where value is not null
{% endmacro %}
