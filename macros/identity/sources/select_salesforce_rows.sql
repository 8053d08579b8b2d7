{# Selects the get_identity_source_columns of a Salesforce `table` from any loader. #}
{% macro select_salesforce_rows(table) %}
    {%- set fields = {
        'account': {
            'domain': 'Website', 'phone': 'Phone', 'street': 'BillingStreet', 'city': 'BillingCity',
            'postal_code': 'BillingPostalCode', 'country': 'BillingCountry',
        },
        'contact': {
            'email': 'Email', 'phone': 'Phone', 'street': 'MailingStreet', 'city': 'MailingCity',
            'postal_code': 'MailingPostalCode', 'country': 'MailingCountry', 'company_source_id': 'AccountId',
        },
        'lead': {
            'email': 'Email', 'phone': 'Phone', 'domain': 'Website', 'street': 'Street', 'city': 'City',
            'postal_code': 'PostalCode', 'country': 'Country', 'company_source_id': 'ConvertedAccountId',
        },
        'campaign': {},
        'campaign_member': {'campaign_source_id': 'CampaignId', 'has_responded': 'HasResponded'},
        'lead_history': {'person_source_id': 'LeadId', 'stage': 'NewValue', 'updated_at': 'CreatedDate'},
    }[table.kind] -%}
    {%- set columns = {'id': ['Id']} -%}
    {%- set values = {'updated_at': 'modified_at', 'loaded_at': 'loaded_at', 'is_deleted': 'is_deleted'} -%}
    {%- for alias, field_name in fields.items() -%}
        {%- do columns.update({alias: [field_name]}) -%}
        {%- do values.update({alias: alias}) -%}
    {%- endfor -%}
    {%- if table.kind == 'campaign_member' -%}
        {%- set required_columns = ['campaign_source_id'] -%}
        {%- do columns.update({'lead_id': ['LeadId'], 'contact_id': ['ContactId']}) -%}
        {%- do values.update({'entity': "'campaign_member'", 'person_source_id': 'coalesce(contact_id, lead_id)'}) -%}
    {%- elif table.kind == 'lead_history' -%}
        {%- set required_columns = fields | list + ['field'] -%}
        {%- do columns.update({'field': ['Field']}) -%}
        {%- do values.update({'entity': "'lifecycle'"}) -%}
    {%- else -%}
        {%- set external_id_columns = sync_contracts.get_external_id_columns(table) -%}
        {%- set required_columns = ['id'] + external_id_columns | list -%}
        {%- do columns.update(external_id_columns, name=['Name'], first_name=['FirstName'], last_name=['LastName']) -%}
        {%- do values.update({
            'entity': sync_contracts.quote_literal(table.kind),
            'source_id': 'id',
            'name': "coalesce(name, nullif(concat_ws(' ', first_name, last_name), ''))",
            'external_ids': sync_contracts.pack_adapter_external_ids(table, [['salesforce_id', 'id']]),
            'merged_into': 'survivor_id',
            'converted_into': 'converted_id' if table.kind == 'lead' else 'null',
        }) -%}
    {%- endif %}
    select {{ sync_contracts.render_source_columns(table.entry, values) }}
    from (
        select
            *
            {%- if table.kind == 'campaign_member' %},
            count(case when not is_deleted then 1 end) over (partition by campaign_source_id, coalesce(contact_id, lead_id))
                as live_row_count
            {%- endif %}
        from ({{ sync_contracts.select_loaded_rows(table.name, columns, required_columns, ['id']) }}) as loaded_rows
    ) as salesforce
    {%- if table.kind == 'lead_history' %}
    where lower(field) = 'status' and stage is not null
    {%- elif table.kind == 'campaign_member' %}
    {#- Excludes members that are accounts, and deleted rows for which a live row has the same campaign and person. #}
    where coalesce(contact_id, lead_id) is not null and not (is_deleted and live_row_count > 0)
    {%- endif %}
{%- endmacro %}
