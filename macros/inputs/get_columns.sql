{#
    Returns the columns of `relation` by normalized name. The result is empty at parse time, or if `relation`
    does not exist during a compile.
#}
{% macro get_columns(relation) %}
    {% if not execute %}{{ return({}) }}{% endif %}
    {% if relation.is_cte %}
        {{ sync_contracts.raise_error(relation.identifier ~ ' is ephemeral, so its columns cannot be listed. Set its `materialized` config to view or table.') }}
    {% endif %}
    {% set label = sync_contracts.get_relation_label(relation) %}
    {% set columns = {} %}
    {% for column in adapter.get_columns_in_relation(relation.incorporate(limit=none)) %}
        {% set name = sync_contracts.normalize_header(column.name) %}
        {% if name in columns %}
            {{ sync_contracts.raise_error(label ~ ' has two columns named ' ~ name ~ '. Rename or remove one.') }}
        {% endif %}
        {% do columns.update({name: column}) %}
    {% endfor %}
    {% if not columns and sync_contracts.is_building() %}
        {{ sync_contracts.raise_error(label ~ ' is not in the warehouse. Load it, or run `dbt build`, which loads seeds first.') }}
    {% endif %}
    {{ return(columns) }}
{% endmacro %}

{# Returns the name of `relation` for error messages: the file path of a seed, otherwise schema.table. #}
{% macro get_relation_label(relation) %}
    {% set seed = sync_contracts.get_seed_node(relation) %}
    {{ return(seed.original_file_path if seed else relation.schema ~ '.' ~ relation.identifier) }}
{% endmacro %}

{% macro get_seed_node(relation) %}
    {{ return(graph.nodes.get('seed.' ~ project_name ~ '.' ~ relation.identifier) if execute else none) }}
{% endmacro %}
