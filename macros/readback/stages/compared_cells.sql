{# The rows of `cells` with the type_columns of their field's type. A type that has no cell is not rendered. #}
{% macro select_compared_cells(pipeline, stages) -%}
    {%- set positions = run_query('select distinct position from ' ~ stages.cells ~ ' as cells').rows | map(attribute=0) | map('int') | list -%}
    {%- set fields = (pipeline.fields + pipeline.watched) | selectattr('position', 'in', positions) | list -%}
    select {{ sync_contracts.render_type_columns('cast(null as boolean)') }}
    from {{ stages.cells }} as cells
    where {{ sync_contracts.is_cell_of(fields | rejectattr('type')) }}
    {%- for macro_name, typed_fields in fields | selectattr('type') | groupby('definition.compare') %}

    union all

    select * from (
        {{ sync_contracts[macro_name]('(select * from ' ~ stages.cells ~ ' as cells where ' ~ sync_contracts.is_cell_of(typed_fields) ~ ')', typed_fields) }}
    ) as compared
    {%- endfor %}
{%- endmacro %}
