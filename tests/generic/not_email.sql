{% test not_email(model, column_name) %}
    select 'The value contains an email address.' as fault
    from {{ model }}
    where {{ sync_contracts.contains_email(sync_contracts.cast_to_string(column_name)) }}
{% endtest %}
