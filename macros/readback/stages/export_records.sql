{#
    The rows of export_versions, with:

    state        live, deleted, merged, converted, old_version or out_of_scope
    survivor_id  the record that a merged or converted one became
#}
{% macro select_export_records(pipeline, stages, side) -%}
    {%- set ranked, merges = stages[side ~ '_ranked_versions'], stages[side ~ '_merges'] -%}
    {%- set survivor_id = 'coalesce(versions.master_id, merges.survivor_id)' if merges else 'versions.master_id' -%}
    select
        versions.key,
        versions.record_id,
        versions.secondary_emails,
        {%- for column in sync_contracts.list_value_columns(pipeline, side) %}
        versions.{{ column }},
        {%- endfor %}
        case when versions.row_state = 'converted' then versions.converted_id else {{ survivor_id }} end as survivor_id,
        case
            {%- if ranked %}
            when versions.is_superseded then 'old_version'
            {%- endif %}
            when {{ survivor_id }} is not null and versions.row_state in ('live', 'deleted') then 'merged'
            else versions.row_state
        end as state
    from {{ ranked or stages[side ~ '_versions'] }} as versions
    {%- if merges %}
    left join {{ merges }} as merges on versions.version_id = merges.merged_id
    {%- endif %}
{%- endmacro %}

{# Returns the names of the value_N and unit_N columns that the input `table_name` has. #}
{% macro list_value_columns(pipeline, table_name) %}
    {% set names = [] %}
    {% for field in pipeline.fields + pipeline.watched if field.get(table_name) %}
        {% do names.append('value_' ~ field.position) %}
        {% if table_name in field.get('unit_columns', {}) %}{% do names.append('unit_' ~ field.position) %}{% endif %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}
