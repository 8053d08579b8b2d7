{# Selects one inventory row for each flow_id, so that a duplicate, which CT02 reports, cannot multiply a join. #}
{% macro select_distinct_flows() -%}
    select * from (
        select *, row_number() over (partition by flow_id order by row_id) as copy_number
        from {{ ref('sync_contracts', 'stg_sync__flows') }}
        where flow_id is not null
    ) as numbered_flows
    where copy_number = 1
{%- endmacro %}
