{#
    dbt infers a seed's column types: it loads the ID 0001009 as 1009, and drops a timestamp's offset. Raises
    if inference changed a value of `column` that matches `value_pattern`. Returns true if the engine cannot
    determine whether it did.
#}
{% macro has_guessed_type(relation, column, value_pattern='.') %}
    {% set seed = sync_contracts.get_seed_node(relation) %}
    {% if not (seed and sync_contracts.is_building()) or column.family == 'text' %}{{ return(false) }}{% endif %}
    {% if column.sql[1:-1] | lower in seed.config.column_types | map('lower') %}{{ return(false) }}{% endif %}
    {% set was_changed = sync_contracts.was_seed_value_changed(relation, seed, column, value_pattern) %}
    {% if was_changed %}{{ sync_contracts.raise_error(sync_contracts.format_guessed_type_error(relation, column)) }}{% endif %}
    {{ return(was_changed is none) }}
{% endmacro %}

{# Also raises if a change is only possible, because `column` has IDs that determine a write or a link. #}
{% macro raise_if_type_guessed(relation, column) %}
    {% if sync_contracts.has_guessed_type(relation, column) %}
        {{ sync_contracts.raise_error(sync_contracts.format_guessed_type_error(relation, column)) }}
    {% endif %}
{% endmacro %}

{% macro format_guessed_type_error(relation, column) %}
    {{ return(
        'dbt guesses the type of ' ~ column.sql[1:-1] ~ ' in ' ~ sync_contracts.get_relation_label(relation)
        ~ ", which turns 0001009 into 1009 and drops a time's offset. Set it to text under column_types in the seed's YAML."
    ) }}
{% endmacro %}
