{# For each `link_key` in a load's results, the created `record_id` and the number of `failures`. Omitted without results. #}
{% macro select_create_results(pipeline, stages) -%}
    {%- set results = pipeline.crosswalk.results -%}
    {%- if results and results.key -%}
    select
        {{ sync_contracts.render_link_key(pipeline, 'key') }} as link_key,
        min(case when error is null then record_id end) as record_id,
        count(error) as failures
    from (
        select
            {{ sync_contracts.render_key(pipeline, results.key) }} as key,
            {{ results.id or sync_contracts.cast_to_string('null') }} as record_id,
            {{ results.error or sync_contracts.cast_to_string('null') }} as error
        from {{ results.relation }}
    ) as results
    where key is not null
    group by 1
    {%- endif -%}
{%- endmacro %}
