{#
    Returns SQL for each column of `relation` as a string, keyed by its name without underscores, so that
    CreatedById and created_by_id have the same key. It is empty if `relation` is none, or during parsing.
#}
{% macro match_column_names(relation) %}
    {% set columns = {} %}
    {% for name, column in (sync_contracts.get_columns(relation) if relation is not none else {}).items() %}
        {% do columns.update({name.replace('_', ''): sync_contracts.cast_to_string(sync_contracts.quote_identifier(column.name))}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}
