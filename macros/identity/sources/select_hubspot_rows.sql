{# Selects the get_identity_source_columns of a HubSpot `table` from any loader. #}
{% macro select_hubspot_rows(table) %}
    {%- if table.kind in ('company', 'contact') -%}
        {{ sync_contracts._select_hubspot_records(table) }}
    {%- elif table.kind == 'campaign' -%}
        {%- set external_id_columns = sync_contracts.get_external_id_columns(table) -%}
        select {{ sync_contracts.render_source_columns(table.entry, {
            'entity': "'campaign'", 'source_id': 'id', 'name': 'coalesce(name, hs_name)',
            'external_ids': sync_contracts.pack_adapter_external_ids(table),
            'is_deleted': 'is_deleted', 'updated_at': 'modified_at', 'loaded_at': 'loaded_at',
        }) }}
        from ({{ sync_contracts.select_loaded_rows(
            table.name, dict(external_id_columns, id=['id'], name=['name'], hs_name=['hs_name']), ['id'] + external_id_columns | list, ['id']
        ) }}) as campaigns
    {%- elif table.kind == 'campaign_member' -%}
        {%- set columns = {'campaign_id': ['campaign_id'], 'contact_id': ['contact_id']} -%}
        select {{ sync_contracts.render_source_columns(table.entry, {
            'entity': "'campaign_member'", 'campaign_source_id': 'campaign_id',
            'person_source_id': 'contact_id', 'is_deleted': 'is_deleted', 'loaded_at': 'loaded_at',
        }) }}
        from ({{ sync_contracts.select_loaded_rows(table.name, columns, columns | list, columns | list) }}) as members
    {%- else -%}
        {%- set columns = {
            'contact_id': ['contact_id', 'vid', 'object_id'], 'property': ['name', 'property'],
            'stage': ['value'], 'changed_at': ['timestamp'],
        } -%}
        select {{ sync_contracts.render_source_columns(table.entry, {
            'entity': "'lifecycle'", 'person_source_id': 'contact_id', 'stage': 'stage',
            'updated_at': 'changed_at', 'loaded_at': 'loaded_at',
        }) }}
        from ({{ sync_contracts.select_loaded_rows(table.name, columns, columns | list, keeps_retired=true) }}) as history
        where property = 'lifecyclestage' and stage is not null
    {%- endif -%}
{%- endmacro %}

{# HubSpot stores a merge only on the surviving record. The merged record's row may be unchanged or absent. #}
{% macro _select_hubspot_records(table) %}
    {%- set is_contact = table.kind == 'contact' -%}
    {%- set salesforce_ids = ['salesforcecontactid', 'salesforceleadid'] if is_contact else ['salesforceaccountid'] -%}
    {%- set external_id_columns = sync_contracts.get_external_id_columns(table) -%}
    {%- set association_table = table.entry.get('contact_company') if is_contact else none -%}
    {%- set columns = dict(external_id_columns, id=['id', 'vid' if is_contact else 'companyId', 'hs_object_id']) -%}
    {%- for name in salesforce_ids + [
        'name', 'firstname', 'lastname', 'domain', 'website', 'email', 'phone', 'address', 'city', 'zip', 'country', 'associatedcompanyid',
    ] -%}
        {%- do columns.update({name: [name]}) -%}
    {%- endfor -%}
    {%- set values = {
        'entity': sync_contracts.quote_literal(table.kind),
        'source_id': 'coalesce(id, merged_id)',
        'name': "nullif(concat_ws(' ', firstname, lastname), '')" if is_contact else 'name',
        'domain': 'coalesce(domain, website)',
        'email': 'email', 'phone': 'phone', 'street': 'address', 'city': 'city', 'postal_code': 'zip', 'country': 'country',
        'external_ids': sync_contracts.pack_adapter_external_ids(table, zip(['salesforce_id'] * 2, salesforce_ids) | list),
        'company_source_id': 'associatedcompanyid' if is_contact and not association_table else 'company_id',
        'is_deleted': 'is_deleted',
        'merged_into': 'merged_into',
        'updated_at': 'greatest(modified_at, merged_at)',
        'loaded_at': 'greatest(loaded_at, merge_loaded_at, company_loaded_at)',
    } -%}
    {%- set live_company_id = 'case when not is_deleted then company_id end' -%}
    {%- set association_columns = {
        'contact_id': ['contact_id'], 'company_id': ['company_id'], 'type_id': ['type_id'], 'category': ['category'],
    } -%}
    with records as (
        {{ sync_contracts.select_loaded_rows(table.name, columns, ['id'] + external_id_columns | list, ['id']) }}
    ),

    {#- Older connectors store contact merges in a separate table, contact_merge_audit. #}
    survivors as (
        select id as merged_into, modified_at as merged_at, loaded_at as merge_loaded_at, merged_ids
        from records
        union all
        select canonical_vid, merged_at, loaded_at, vid_to_merge
        from ({{ sync_contracts.select_loaded_rows(
            table.entry.get('contact_merge_audit') if is_contact else none,
            {'canonical_vid': ['canonical_vid', 'canonical-vid'], 'vid_to_merge': ['vid_to_merge', 'vid-to-merge'], 'merged_at': ['timestamp']},
            ['canonical_vid', 'vid_to_merge'],
        ) }}) as audit
    ),

    merged_id_rows as (
        select
            merged_into,
            merged_at,
            merge_loaded_at,
            length({{ sync_contracts.regex_replace('merged_ids', ':[0-9]+', '') }}) as list_length,
            {{ sync_contracts.split_merged_ids({'sql': "replace(merged_ids, ' ', '')", 'family': 'text'}) }} as merged_id
        from survivors
        where merged_ids is not null
    ),

    {#- The last survivor of a merge chain lists every merged ID, so the longest list identifies it. #}
    merged_records as (
        select * from (
            select *, row_number() over (partition by merged_id order by list_length desc, merged_into) as survivor_rank
            from merged_id_rows
            where merged_id not in ('', merged_into)
        ) as ranked_survivors
        where survivor_rank = 1
    ),

    companies as (
        select
            contact_id,
            coalesce(
                min(case when type_id = '1' and coalesce(category, '') != 'USER_DEFINED' then {{ live_company_id }} end),
                case when min({{ live_company_id }}) = max({{ live_company_id }}) then min({{ live_company_id }}) end
            ) as company_id,
            max(loaded_at) as company_loaded_at
        from ({{ sync_contracts.select_loaded_rows(
            association_table, association_columns, ['contact_id', 'company_id'], association_columns | list
        ) }}) as associations
        group by contact_id
    )

    select {{ sync_contracts.render_source_columns(table.entry, values) }}
    from records
    full join merged_records on records.id = merged_records.merged_id
    left join companies on records.id = companies.contact_id
{%- endmacro %}
