{# Unions all source tables as strings. Campaign members and lifecycle changes are rows with their own `entity` values. #}
{% macro union_source_tables() %}
    {%- for table in sync_contracts.get_identity_source_tables() %}
    {%- set select_adapter_rows = {
        none: sync_contracts.select_generic_rows, 'salesforce': sync_contracts.select_salesforce_rows, 'hubspot': sync_contracts.select_hubspot_rows,
    }[table.entry.get('adapter')] %}
    select {{ loop.index }} as source_number, adapted_rows.* from ({{ select_adapter_rows(table) }}) as adapted_rows
    {{ 'union all' if not loop.last }}
    {%- else %}
    {{ sync_contracts.raise_error('sync_contracts_identity_sources has no source table. Add an entry such as {records: my_model}.') if sync_contracts.is_identity_enabled() }}
    {%- endfor %}
{% endmacro %}

{% macro get_identity_source_tables() %}
    {{ return(sync_contracts.get_identity_tables() | rejectattr('kind', 'in', ['decisions', 'ledger', 'contact_company', 'contact_merge_audit']) | list) }}
{% endmacro %}

{% macro get_identity_source_columns() %}
    {{ return(sync_contracts.get_record_key_parts() + sync_contracts.get_identity_fields() | list + [
        'external_ids', 'company_source_id', 'is_deleted', 'merged_into', 'converted_into',
        'person_source_id', 'campaign_source_id', 'has_responded', 'stage', 'updated_at', 'loaded_at',
    ]) }}
{% endmacro %}

{% macro get_identity_personal_columns() %}
    {{ return(sync_contracts.get_identity_fields() | list + ['external_ids']) }}
{% endmacro %}

{# Renders an adapter's select list. `values` maps columns to SQL, and `entry` supplies the default system, account and environment. #}
{% macro render_source_columns(entry, values) %}
    {%- set row = {
        'source_system': sync_contracts.quote_literal(entry.get('source_system', entry.get('adapter'))),
        'source_account': sync_contracts.quote_literal(entry.get('source_account')),
        'environment': sync_contracts.quote_literal(entry.get('environment')),
    } -%}
    {%- do row.update(values) -%}
    {%- for column in sync_contracts.get_identity_source_columns() %}
    {{ sync_contracts.cast_to_string(row.get(column, 'null')) }} as {{ column }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
