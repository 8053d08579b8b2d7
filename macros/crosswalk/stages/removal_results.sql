{#
    Each `normalized_id` that a load's results confirm as removed: a successful row of a delete job. Omitted without results.
    Only the columns identify a delete job, because an update that clears every field also returns an ID and no value.
    The command merges several files, so it lists the columns of each row's file in `sync_columns`.
#}
{% macro select_removal_results(pipeline, stages) -%}
    {%- set results = pipeline.crosswalk.results -%}
    {%- if results and results.id -%}
    {%- set column_list = sync_contracts.get_table_column(results, 'sync_columns').sql if 'sync_columns' in results.columns
        else sync_contracts.quote_literal(results.columns | join(';')) -%}
    select distinct {{ sync_contracts.normalize_record_id('record_id') }} as normalized_id
    from (
        select {{ results.id }} as record_id
        from {{ results.relation }}
        where
            {{ results.error or 'null' }} is null
            {#- A table with only `id` lists a delete job's unprocessed records. #}
            and {{ column_list }} != 'id'
            and {{ sync_contracts.matches_regex(column_list, '^((' ~ sync_contracts._get_outcome_column_names() | join('|') ~ ')(;|$))+$') }}
    ) as results
    where record_id is not null
    {%- endif -%}
{%- endmacro %}
