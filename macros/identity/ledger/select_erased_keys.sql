{% macro select_erased_keys() -%}
    select record_key from {{ sync_contracts.get_state_relation('identity_ledger') }} where event = 'erase'
{%- endmacro %}

{# A post-hook. It deletes the rows of all erased records, not only this run's, so it completes an interrupted erasure. #}
{% macro delete_erased_rows(relation, column='record_key') %}
    {{- sync_contracts.swap_rows(relation, column, sync_contracts.select_erased_keys()) -}}
{% endmacro %}

{# Applies delete_erased_rows to `model_name` if it is a table. A host project's config can materialize a view as a table. #}
{% macro delete_erased_model_rows(model_name, column='record_key') %}
    {%- set relation = ref('sync_contracts', model_name) -%}
    {%- if execute and sync_contracts.is_table(graph.nodes['model.sync_contracts.' ~ model_name]) -%}
        {{ sync_contracts.delete_erased_rows(relation, column) }}
    {%- endif -%}
{% endmacro %}
