{# The database of the target's relations. Spark has none. #}
{% macro get_target_database() %}{{ return(none if target.type == 'spark' else target.database) }}{% endmacro %}
