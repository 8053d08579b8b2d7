{#
    dbt-spark's session method writes a blank cell as 'None', which is a value of several of our
    columns, and breaks on an apostrophe. This loader writes each cell as a literal.
#}
{% macro spark__load_csv_rows(model, agate_table) %}
    {% for batch in agate_table.rows | batch(get_batch_size()) %}
        {% set types = adapter.get_columns_in_relation(this) | map(attribute='dtype') | list %}
        {% call statement('load_rows') %}
            insert into {{ this.render() }} values
            {%- for row in batch %}
                ({% for cell in row %}cast({{ sync_contracts.quote_literal(cell) }} as {{ types[loop.index0] }}){{ ', ' if not loop.last }}{% endfor %})
                {{- ',' if not loop.last }}
            {%- endfor %}
        {% endcall %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}

{# A package cannot override dbt's seed loader, so this raises unless the root project's dispatch config does. #}
{% macro require_lossless_seed_loader() %}
    {% if target.type == 'spark' and target.method == 'session'
        and adapter.dispatch('load_csv_rows', 'dbt').macro.package_name == 'dbt_spark' %}
        {{ sync_contracts.raise_error(
            "dbt-spark's session method loads blank seed cells as 'None'. Add this to dbt_project.yml: dispatch: "
            ~ '[{macro_namespace: dbt, search_order: [' ~ project_name ~ ', sync_contracts, dbt]}]'
        ) }}
    {% endif %}
{% endmacro %}
