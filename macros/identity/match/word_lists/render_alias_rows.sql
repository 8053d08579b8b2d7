{#- Renders `rows` from read_aliases as a query with the columns alias and standard. -#}
{% macro render_alias_rows(rows) -%}
    select alias, standard
    from (
        values
        {%- for row in rows %}
            ('{{ row[0] }}','{{ row[1] }}'){{ ',' if not loop.last }}
        {%- endfor %}
    ) as aliases (alias, standard)
{%- endmacro %}
