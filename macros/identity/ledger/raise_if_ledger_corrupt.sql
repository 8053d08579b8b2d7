{# Runs before staging, because IDs computed from an incomplete ledger would differ from those in use. #}
{% macro raise_if_ledger_corrupt() %}
    {%- set error_query -%}
        select 'sync_store__identity_ledger is corrupt: rows were deleted or inserted outside a run. Nothing was changed. Restore it from an identity_ledger.csv export.' as message
        from {{ sync_contracts.get_state_relation('identity_ledger') }}
        having
            count(*) != coalesce(max(event_number), 0) or count(*) != coalesce(max(run_end), 0)
            or count(*) < (select max(ledger_length) from {{ sync_contracts.get_state_relation('identity_ledger_lengths') }})
    {%- endset -%}
    {{- sync_contracts.raise_if_rows_exist(error_query) -}}
{% endmacro %}

{# The length is stored in a separate table, because a ledger that was dropped or truncated at a run boundary is self-consistent. #}
{% macro record_ledger_length() %}
    {%- if not flags.EMPTY -%}
        insert into {{ sync_contracts.get_state_relation('identity_ledger_lengths') }}
        select event_number from {{ this }} where event_number = run_end
    {%- endif -%}
{% endmacro %}
