{# An optimistic concurrency check before the append: the first new event_number must follow the ledger's last. #}
{% macro raise_if_ledger_changed() %}
    {%- set error_query -%}
        select 'sync_store__identity_ledger changed after int_identity__previous_state was built. Rebuild all identity models, with no concurrent run.' as message
        from {{ this }}
        having min(event_number) != (select coalesce(max(event_number), 0) + 1 from {{ sync_contracts.get_state_relation('identity_ledger') }})
    {%- endset -%}
    {{- sync_contracts.raise_if_rows_exist(error_query) -}}
{% endmacro %}
