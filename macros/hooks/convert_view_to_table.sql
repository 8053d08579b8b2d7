{#
    An unscoped `+materialized: view` in the host project also applies to this package's models. Views would
    be recomputed for every downstream model, which takes hours, and their rows would change when a hook
    writes a state table. This post-hook runs first, and replaces each such view with a table.
#}
{% macro convert_view_to_table() %}
    {% if execute and model.config.materialized == 'view' and sync_contracts.is_table(model) %}
        {% set table = this.incorporate(type='table') %}
        {% set intermediate_relation = make_intermediate_relation(table) %}
        {% do adapter.drop_relation(intermediate_relation) %}
        {% do run_query(create_table_as(false, intermediate_relation, 'select * from ' ~ this)) %}
        {% do adapter.drop_relation(this.incorporate(type='view')) %}
        {% do adapter.rename_relation(intermediate_relation, table) %}
        {% do apply_grants(table, config.get('grants'), should_revoke=false) %}
        {% do persist_docs(table, model) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
