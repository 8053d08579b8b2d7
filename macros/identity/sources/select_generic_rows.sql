{# Selects the get_identity_source_columns of a `table` that has the documented input columns and needs no adapter. #}
{% macro select_generic_rows(table) %}
    {%- set scope_columns = ['source_system', 'source_account', 'environment'] -%}
    {%- if table.kind == 'records' -%}
        {%- set required_columns = ['source_id'] -%}
        {%- set optional_columns = sync_contracts.get_identity_fields() | list + ['company_source_id', 'is_deleted', 'merged_into', 'updated_at'] -%}
        {%- set transformed_columns = ['entity', 'external_id_type', 'external_id'] -%}
        {%- set values = {
            'entity': "case when lower(entity) not in ('campaign_member', 'lifecycle') or entity is null then coalesce(entity, 'company') end",
            'external_ids': sync_contracts.pack_external_ids([['external_id_type', 'external_id']]),
        } -%}
    {%- elif table.kind == 'campaign_members' -%}
        {%- set required_columns, optional_columns, transformed_columns = ['campaign_source_id', 'person_source_id'], ['has_responded', 'is_deleted', 'updated_at'], [] -%}
        {%- set values = {'entity': "'campaign_member'"} -%}
    {%- else -%}
        {%- set required_columns, optional_columns, transformed_columns = ['person_source_id', 'stage', 'changed_at'], [], [] -%}
        {%- set values = {'entity': "'lifecycle'", 'updated_at': 'changed_at'} -%}
    {%- endif -%}
    {%- set columns = scope_columns + required_columns + optional_columns + ['loaded_at'] -%}
    {%- set id_columns = ['source_id', 'external_id', 'merged_into', 'company_source_id', 'person_source_id', 'campaign_source_id'] -%}
    {%- for column in columns %}{% do values.update({column: column}) %}{% endfor -%}
    select {{ sync_contracts.render_source_columns(table.entry, values) }}
    from ({{ sync_contracts.read_identity_table(table.name, columns + transformed_columns, ['source_system'] + required_columns, id_columns) }}) as generic_rows
{%- endmacro %}
