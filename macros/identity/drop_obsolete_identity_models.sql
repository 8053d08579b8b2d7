{#
    A pre-hook that migrates a warehouse built by version 0.1.0. dbt never drops the relation of a model
    that no longer exists, and these hold personal values that an erasure would not reach.
#}
{% macro drop_obsolete_identity_models() %}
    {% for name in ('cleaned', 'weighed_pairs', 'known', 'arrivals') if execute %}
        {% set relation = adapter.get_relation(this.database, this.schema, 'int_identity__' ~ name) %}
        {% if relation %}{% do adapter.drop_relation(relation) %}{% endif %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}
