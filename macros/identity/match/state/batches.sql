{#-
    Each run writes its features and comparisons under a new batch number, and its last write marks that batch as
    completed. The next run therefore reprocesses the rows of an interrupted run.
-#}
{% macro render_last_completed_batch() -%}
    (select coalesce(max(batches.batch), 0) from {{ sync_contracts.get_state_relation('identity_batches') }} as batches)
{%- endmacro %}


{% macro mark_batch_completed() %}
    {%- if not flags.EMPTY -%}
        insert into {{ sync_contracts.get_state_relation('identity_batches') }}
        select {{ sync_contracts.render_last_completed_batch() }} + 1
    {%- endif -%}
{% endmacro %}


{% macro delete_incomplete_comparisons() %}
    {{- sync_contracts.delete_rows(
        sync_contracts.get_state_relation('identity_comparisons'),
        'known.batch > ' ~ sync_contracts.render_last_completed_batch()
    ) -}}
{% endmacro %}
