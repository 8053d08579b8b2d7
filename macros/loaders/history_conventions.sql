{#
    The column names of each format of field history, by role. A table has the first format whose
    `required` roles it has. docs/loaders.md gives the source of each.
#}
{% macro get_history_formats() %}
    {{ return([
        {
            'name': 'salesforce',
            'required': ['field', 'changed_at', 'user_id'],
            'columns': {
                'field': ['Field'], 'changed_at': ['CreatedDate'], 'user_id': ['CreatedById'],
                'value': ['NewValue'], 'old_value': ['OldValue'], 'data_type': ['DataType'],
            },
        },
        {
            'name': 'hubspot',
            'required': ['field', 'changed_at', 'source_type'],
            'columns': {
                'field': ['name', 'property', 'property_name'], 'changed_at': ['timestamp'], 'value': ['value'],
                'source_type': ['sourceType', 'source-type', 'source'], 'source_id': ['sourceId', 'source-id'],
                'source_label': ['sourceLabel', 'source-label'], 'user_id': ['updatedByUserId', 'updated-by-user-id'],
            },
        },
        {
            'name': 'generic',
            'required': ['record_id', 'field', 'changed_at', 'source_type'],
            'columns': {
                'destination_system': ['destination_system'], 'object': ['object'], 'record_id': ['record_id'],
                'field': ['field'], 'value': ['value'], 'changed_at': ['changed_at'],
                'source_type': ['source_type'], 'source_id': ['source_id'], 'user_id': ['user_id'],
            },
        },
    ]) }}
{% endmacro %}

{# Returns the format `name` of `table` and its `columns` by role as text SQL, or none if `table` is not field history. #}
{% macro find_history_columns(table) %}
    {% for format in sync_contracts.get_history_formats() %}
        {% set columns = {} %}
        {% for role, names in format.columns.items() %}
            {% for name in names %}
                {% set column = sync_contracts.find_column(table, name) %}
                {% if column %}{% do columns.setdefault(role, sync_contracts.cast_column_to_string(column)) %}{% endif %}
            {% endfor %}
        {% endfor %}
        {% if format.required | reject('in', columns) | list == [] %}{{ return({'name': format.name, 'columns': columns}) }}{% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{#
    Returns the columns of a history table that can contain the changed record's ID, each with the
    `object` that its name implies, or none. Stitch prefixes the parent's key in a subtable.
#}
{% macro find_history_parent_columns(table) %}
    {% set non_parent_id_names = [
        'id', 'sourceid', 'sourcevid', 'createdbyid', 'userid', 'updatedbyuserid', 'portalid', 'requestid', 'historyid', 'canonicalvid',
    ] %}
    {% set parent_columns = [] %}
    {% for name in table.columns %}
        {% set key = name.removeprefix('_sdc_source_key_') %}
        {% set normalized = sync_contracts.normalize_column_name(key).replace('-', '') %}
        {% if normalized.endswith('id') and normalized not in non_parent_id_names and not sync_contracts.get_column_loader(key) %}
            {% set object = key[:-2].rstrip('_-') %}
            {% do parent_columns.append({
                'column': sync_contracts.get_table_column(table, name),
                'object': {'v': 'contact', 'parent': none, 'record': none, 'object': none, 'hs_object': none}.get(object, object),
            }) %}
        {% endif %}
    {% endfor %}
    {{ return(parent_columns) }}
{% endmacro %}

{#
    Returns the API name for each lower-cased `Field` of Salesforce history that differs from it.
    Any other standard lookup is recognized by its rows, and gets the suffix Id.
#}
{% macro get_salesforce_history_names() %}
    {% set names = {'textname': 'Name', 'owneraccepted': 'OwnerId', 'ownerassignment': 'OwnerId', 'ownerescalated': 'OwnerId'} %}
    {% for lookup in ('Owner', 'Parent', 'Account', 'Contact', 'ReportsTo', 'RecordType', 'Campaign', 'Asset') %}
        {% do names.update({lookup | lower: lookup ~ 'Id'}) %}
    {% endfor %}
    {% for object in ('account', 'contact', 'opportunity') %}
        {% do names.update({object ~ 'createdfromlead': 'created'}) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# SQL that is true for a lower-cased history `field` that the CRM sets or logs itself, and attributes to the user who saved the record. #}
{% macro is_crm_managed_field(field, source_type) -%}
    ({{ sync_contracts.matches_regex(field, [
        '^(hs_)?(lastmodifieddate|createdate|object_id|object_source.*|(created|updated)_by_user_id)$',
        '^hs_(v2_)?(date|time)_(entered|exited|in)_|^hs_(user_ids_of_)?all_|^hs_lifecyclestage_',
        '^hubspot_(owner_assigneddate|team_id)$',
        '(createdfrom|updatedby)lead$|^(account|contact|lead)merged$|^owner(assignment|accepted|escalated)$',
        '^(leadconverted|feedevent)$',
    ] | join('|')) }}
    {#- A HubSpot property can have one of these names, so they are events only for Salesforce's source type. #}
    or (coalesce({{ source_type }}, '') = 'USER' and {{ sync_contracts.matches_regex(
        field, '^(closed|locked|unlocked|contract(activation|approval|conversion|expiration|termination))$'
    ) }}))
{%- endmacro %}
