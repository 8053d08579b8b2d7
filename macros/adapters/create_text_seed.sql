{% macro create_text_seed(seed) %}{{ return(adapter.dispatch('create_text_seed', 'sync_contracts')(seed)) }}{% endmacro %}
{% macro default__create_text_seed(seed) %}{% endmacro %}

{#
    dbt infers an integer type for a column of 5, 12,000 and a single space, and DuckDB then rejects the file. Creating
    the table first keeps every column as text. A seed with declared non-text column_types is skipped.
#}
{% macro duckdb__create_text_seed(seed) %}
    {% set declared_types = seed.config.column_types.values() | map('lower') | reject('in', ('text', 'varchar')) | list %}
    {% if declared_types or not seed.config.get('fast', true) %}{{ return(none) }}{% endif %}
    {% set path = sync_contracts.quote_literal(seed.root_path ~ '/' ~ seed.original_file_path) %}
    {% set names = [] %}
    {% for row in run_query('select split_part(replace(content, chr(13), chr(10)), chr(10), 1) from read_text(' ~ path ~ ')') %}
        {% for cell in (row[0] | string).lstrip('\ufeff').split(seed.config.delimiter) %}
            {% do names.append(modules.re.sub('^"(.*)"$', '\\1', cell)) %}
        {% endfor %}
    {% endfor %}
    {# A header with quotes, blanks or duplicates is left to dbt, and the staging models report it. #}
    {% if not names or names | select | unique | list | length != names | length or '"' in names | join %}{{ return(none) }}{% endif %}
    {% set relation = api.Relation.create(seed.database, seed.schema, seed.alias, type='table') %}
    {% call statement('create_text_seed', auto_begin=false) %}
        create table {{ relation }} (
            {%- for name in names %}{{ sync_contracts.quote_identifier(name) }} text{{ ', ' if not loop.last }}{% endfor -%}
        )
    {% endcall %}
    {% do adapter.cache_added(relation) %}
{% endmacro %}
