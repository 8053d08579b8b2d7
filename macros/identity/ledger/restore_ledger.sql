{# The post-hooks of int_identity__restored. The export must extend the stored ledger, or be a prefix of it. #}
{% macro validate_ledger_export() %}
    {%- set export_label = sync_contracts.render_identity_table_label(sync_contracts.get_identity_table_names('ledger') | first | default('')) -%}
    {%- set error_query -%}
        select {{ export_label }} || case
            when max(format_version) > {{ sync_contracts.get_ledger_version() }} then ' has a format_version above {{ sync_contracts.get_ledger_version() }}, so a later release wrote it. Upgrade the package.'
            else ' is an incomplete ledger export: event_number has gaps or duplicates, or a required column is invalid. Export it again.'
        end as message
        from {{ this }}
        having
            count(*) = 0
            or max(format_version) > {{ sync_contracts.get_ledger_version() }}
            or count(*) != count(distinct event_number) or count(*) != max(event_number) or count(*) != max(run_end)
            or count(*) != count(case when format_version + run_end > 0 and event || record_key != '' then recorded_at end)

        union all

        select {{ export_label }} || ' conflicts with sync_store__identity_ledger: they have different events for one event_number. Restore it into an empty state directory or schema.' as message
        from {{ this }} as exported
        inner join {{ sync_contracts.get_state_relation('identity_ledger') }} as stored on exported.event_number = stored.event_number
        where
            {%- for column in ['event', 'record_key', 'other_key', 'canonical_id', 'method'] %}
            {{ 'or' if not loop.first }} exported.{{ column }} is distinct from stored.{{ column }}
            {%- endfor %}
    {%- endset -%}
    {{- sync_contracts.raise_if_rows_exist(error_query) -}}
{% endmacro %}

{% macro restore_ledger() %}
    {%- if not flags.EMPTY -%}
        {{ sync_contracts.append_to_state_table('identity_ledger', sync_contracts.get_ledger_columns()) }} as exported
        where not exists (
            select 1 from {{ sync_contracts.get_state_relation('identity_ledger') }} as stored where stored.event_number = exported.event_number
        )
    {%- endif -%}
{% endmacro %}
