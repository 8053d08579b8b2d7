{#
    Recreates the table of each selected contract seed. dbt reuses an existing table with the types inferred
    from its previous rows, and dbt-duckdb inserts by position. An invalid cell would raise a database error,
    and reordered columns would be swapped without an error.
#}
{% macro reset_contract_seeds() %}
    {% if not execute or flags.WHICH not in ('build', 'seed', 'retry') %}{{ return('') }}{% endif %}
    {% for seed in sync_contracts.get_text_seeds() if seed.unique_id in selected_resources %}
        {% set existing_relation = adapter.get_relation(seed.database, seed.schema, seed.alias) %}
        {% if existing_relation and existing_relation.is_table %}
            {% do adapter.drop_relation(existing_relation) %}
        {% endif %}
        {% if not existing_relation or existing_relation.is_table %}
            {% do sync_contracts.create_text_seed(seed) %}
        {% endif %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}
