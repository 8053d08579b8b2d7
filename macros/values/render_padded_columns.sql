{# Renders a select list of `columns`, which maps names to types. A column that is not in `values` is null. #}
{% macro render_padded_columns(columns, values) %}
    {%- for name, type in columns.items() %}
    cast({{ values.get(name, 'null') }} as {{ type }}) as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
