{#
    Unpivots the contract `file` to one row for each cell, validated against sync_ref_columns. `cell` is the
    raw text, and `cell_value` the normalized value, which is null if the cell is blank or invalid.
#}
{% macro render_contract_columns(file) %}
    {%- set reference = ref('sync_contracts', 'sync_ref_columns') -%}
    {%- set columns, required = sync_contracts.get_contract_columns(file) -%}
    with file_rows as (
        {{ sync_contracts.read_input(file, columns, required) }}
    ),

    numbered_rows as (
        select
            *,
            row_number() over (order by
                {%- for column in columns %} {{ sync_contracts.quote_identifier(column) }}{{ ',' if not loop.last }}{% endfor -%}
            ) as row_id
        from file_rows
    ),

    raw_cells as (
        select
            numbered_rows.row_id,
            reference.column_name,
            reference.required,
            reference.kind,
            {%- if file == 'field_map' %}
            case
                when reference.column_name = 'type' then '{{ sync_contracts.list_field_types() | join("|") }}'
                else reference.allowed_values
            end as allowed_values,
            {%- else %}
            reference.allowed_values,
            {%- endif %}
            case reference.column_name
                {%- for column in columns %}
                when '{{ column }}' then numbered_rows.{{ sync_contracts.quote_identifier(column) }}
                {%- endfor %}
            end as cell
        from numbered_rows
        cross join {{ reference.render() }} as reference
        where reference.file = '{{ file }}'
    ),

    cells as (
        select
            row_id, column_name, required, kind, allowed_values,
            {{ sync_contracts.nullif_null_word('cell') }} as cell
        from raw_cells
    )

    select *, {{ sync_contracts._normalize_cell(file) }} as cell_value
    from cells
{% endmacro %}

{% macro _normalize_cell(file) %}
    {%- set without_point_zero = sync_contracts.regex_replace('lower(cell)', '^([0-9]+)[.]0+$', '\\1') -%}
    case
        when cell is null or kind = 'text' then cell
        when kind = 'name' then lower(cell)
        when kind = 'yes_no' then
            case when lower(cell) in ('yes', 'true') then 'yes' when lower(cell) in ('no', 'false') then 'no' end
        when kind = 'list' then
            case
                when position('|' in cell) > 0 then null
                when position('|' || lower(cell) || '|' in '|' || allowed_values || '|') > 0 then lower(cell)
                when position('|' || {{ without_point_zero }} || '|' in '|' || allowed_values || '|') > 0
                    then {{ without_point_zero }}
            end
        when kind = 'whole_number' then {{ sync_contracts.regex_extract('cell', '^([0-9]{1,9})(?:[.]0+)?$') }}
        when kind = 'percent' then replace({{ sync_contracts.regex_extract('cell', '^(100(?:[.,]0+)?|[0-9]{1,2}(?:[.,][0-9]{1,2})?) ?%?$') }}, ',', '.')
        {%- if file == 'flow_inventory' %}
        else {{ sync_contracts._normalize_number() }}
        {%- endif %}
    end
{%- endmacro %}

{# In a column of seconds, 1,500 is ambiguous, because values can be fractional. In other columns, 1.500 is. #}
{% macro _normalize_number() %}
    {%- set in_seconds = "column_name like '%seconds'" -%}
    case
        when not {{ sync_contracts.matches_regex('cell', "^[+]?[0-9.,' \u00a0\u202f\u2019]{1,40}([eE][-+]?[0-9]{1,2})?$") }} then null
        when not {{ in_seconds }} and {{ sync_contracts.matches_regex('cell', '^[1-9][0-9]{0,2}[.][0-9]{3}$') }} then null
        when kind = 'positive_number' and not {{ sync_contracts.matches_regex('cell', '^[^eE]*[1-9]') }} then null
        else {{ sync_contracts.normalize_decimal('cell', 'case when not ' ~ in_seconds ~ " then '.' end") }}
    end
{%- endmacro %}
