{# A failing row contains only the value's length, because an invalid ID may be a name or an email address. #}
{% test salesforce_id(model, column_name, allow_15=true) %}
    select length(id) as id_length
    from (select nullif({{ sync_contracts.cast_to_string(column_name) }}, '') as id from {{ model }}) as ids
    where
        id is not null
        and not coalesce(
            {{ sync_contracts.salesforce_id_18('id') }} = id
            {%- if allow_15 %} or (length(id) = 15 and {{ sync_contracts.salesforce_id_18('id') }} is not null){% endif %},
            false
        )
{% endtest %}
