{#
    The columns by which each loader and CRM marks a row, by role. Names are compared without letter
    case, spaces or underscores. docs/loaders.md lists them with their sources.

    deleted_flag      true on a deleted record
    deleted_at        set on a deleted record
    active_flag       false on a version that the loader has retired
    retired_at        in the past on a version that the loader has retired
    modified_at       the CRM's modification timestamp
    loaded_at         the loader's extraction timestamp
    load_sequence     the loader's order of versions, as a number
    record_id         the CRM's ID of the record
    survivor_id       on a merged record, the record that it was merged into
    merged_ids        on a survivor, the list of records that were merged into it
    converted_flag    true on a lead that has been converted
    converted_id      the contact that a lead was converted to
    secondary_emails  a contact's other addresses, joined by semicolons
    json_fields       a JSON object that contains fields
#}
{% macro get_loader_conventions() %}
    {{ return({
        'salesforce': {
            'deleted_flag': ['IsDeleted'],
            'modified_at': ['SystemModstamp', 'LastModifiedDate'],
            'record_id': ['Id'],
            'survivor_id': ['MasterRecordId'],
            'converted_flag': ['IsConverted'],
            'converted_id': ['ConvertedContactId'],
        },
        'hubspot': {
            'deleted_flag': ['archived'],
            'modified_at': ['hs_lastmodifieddate', 'updatedAt', 'versionTimestamp'],
            'record_id': ['hs_object_id', 'Record ID'],
            'merged_ids': [
                'hs_merged_object_ids', 'hs_calculated_merged_vids',
                'Merged record IDs', 'Merged Company IDs', 'Merged Contact IDs', 'Merged Deal IDs',
            ],
            'secondary_emails': ['hs_additional_emails', 'Additional email addresses'],
            'json_fields': ['properties'],
        },
        'pipedrive': {'survivor_id': ['merged_to_id']},
        'fivetran': {
            'deleted_flag': ['_fivetran_deleted'],
            'active_flag': ['_fivetran_active'],
            'retired_at': ['_fivetran_end'],
            'loaded_at': ['_fivetran_start', '_fivetran_synced'],
        },
        'airbyte': {
            'deleted_at': ['_ab_cdc_deleted_at'],
            'active_flag': ['_airbyte_active_row'],
            'loaded_at': ['_ab_cdc_updated_at', '_airbyte_extracted_at', '_airbyte_emitted_at'],
            'json_fields': ['_airbyte_data'],
        },
        'singer': {
            'deleted_at': ['_sdc_deleted_at'],
            'load_sequence': ['_sdc_sequence'],
            'loaded_at': ['_sdc_extracted_at', '_sdc_received_at', '_sdc_batched_at'],
        },
        'dlt': {
            'retired_at': ['_dlt_valid_to'],
            'load_sequence': ['_dlt_load_id'],
            'loaded_at': ['_dlt_valid_from'],
        },
    }) }}
{% endmacro %}

{# Returns the loader that adds the column `name` to its tables, or none. Stitch and Meltano are both 'singer'. #}
{% macro get_column_loader(name) %}
    {% for loader, prefixes in {
        'fivetran': ('_fivetran_',), 'airbyte': ('_airbyte_', '_ab_cdc_'), 'singer': ('_sdc_',), 'dlt': ('_dlt_',),
    }.items() if name.startswith(prefixes) %}
        {{ return(loader) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{# Returns whether the column `name` is metadata that changes on any write, merge or export, even if no field changes. #}
{% macro is_system_column(name) %}
    {% set patterns = [
        '(hs)?lastmodified.*', '(hs|last)?(updated|modified)(at|on|date|time|by|byid|byuserid)', 'lastupdated',
        'last(viewed|referenced)date', '(last)?sync(ed)?(at|on|date|time)', 'lastsync(ed)?', '(exported|extracted|loaded)at',
    ] %}
    {% for roles in sync_contracts.get_loader_conventions().values() %}
        {% for role, names in roles.items() if role not in ('secondary_emails', 'record_id') %}
            {% do patterns.append(sync_contracts.normalize_column_name(names | join('|'))) %}
        {% endfor %}
    {% endfor %}
    {% set normalized = sync_contracts.normalize_column_name(sync_contracts.strip_property_prefix(name)) %}
    {{ return(sync_contracts.get_column_loader(name) is not none or modules.re.fullmatch(patterns | join('|') ~ '|hsobjectid', normalized) is not none) }}
{% endmacro %}
