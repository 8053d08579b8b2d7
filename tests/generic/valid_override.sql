{# OV01. A failing row contains the error message but no column values, which may be personal. #}
{% test valid_override(
    model, column_name=none, calculated='calculated', override='override', reason='reason', expires_on='expires_on',
    review_on=none, effective=none
) %}
    {%- set effective = effective or column_name or 'effective' -%}
    {%- set expiry, review = sync_contracts.trim_to_null(expires_on), sync_contracts.trim_to_null(review_on or 'null') -%}
    select 'OV01' as rule_id, fault
    from (
        select
            case
                when ({{ effective }}) is distinct from ({{ sync_contracts.effective_value(calculated, override, expires_on) }})
                    then 'The effective value is not the active override, or else the calculated value.'
                when {{ sync_contracts.trim_to_null(override) }} is null then null
                when {{ sync_contracts.trim_to_null(reason) }} is null or {{ sync_contracts.is_null_like(sync_contracts.trim_to_null(reason)) }}
                    then 'The override gives no reason.'
                when {{ sync_contracts.parse_date('coalesce(' ~ expiry ~ ', ' ~ review ~ ')') }} is null
                    then 'The override has no expiry or review date that can be read.'
            end as fault
        from {{ model }}
    ) as validated_rows
    where fault is not null
{% endtest %}
