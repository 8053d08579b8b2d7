{#
    Returns one row for each group of values in `column_name` that differ only by case, which a
    case-insensitive destination would merge.
#}
{% test no_case_collisions(model, column_name) %}
    select count(distinct value) as variant_count
    from (select {{ sync_contracts.trim_to_null(column_name) }} as value from {{ model }}) as cells
    group by lower(value)
    having count(distinct value) > 1
{% endtest %}
