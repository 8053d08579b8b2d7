{# Returns the rows of `query` as mappings from column name to value. #}
{% macro fetch_rows(query) %}
    {% set table = run_query(query) %}
    {% set rows = [] %}
    {% for row in table.rows %}
        {% do rows.append(dict(zip(table.column_names, row))) %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}

{# Returns whether `relation` has a row that meets `condition`. #}
{% macro has_rows(relation, condition='true') %}
    {{ return(run_query('select 1 as is_found from ' ~ relation ~ ' as candidates where ' ~ condition ~ ' limit 1') | length > 0) }}
{% endmacro %}
