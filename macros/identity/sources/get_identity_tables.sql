{# Returns {kind, name, entry} for each table in the var sync_contracts_identity_sources. #}
{% macro get_identity_tables() %}
    {% set kinds_by_adapter = {
        none: ['records', 'campaign_members', 'lifecycle', 'decisions', 'ledger'],
        'salesforce': ['account', 'contact', 'lead', 'campaign', 'campaign_member', 'lead_history'],
        'hubspot': [
            'company', 'contact', 'contact_company', 'contact_merge_audit', 'campaign', 'campaign_member', 'contact_property_history',
        ],
    } %}
    {% set adapter_options = ['adapter', 'source_system', 'source_account', 'environment', 'external_ids'] %}
    {% set tables = [] %}
    {% for entry in sync_contracts.get_config_var('identity_sources') %}
        {% if entry is not mapping or entry.get('adapter') not in kinds_by_adapter %}
            {{ sync_contracts.raise_error('Entry ' ~ loop.index ~ ' of sync_contracts_identity_sources is invalid. Use a mapping such as {records: my_model}, in which the optional key `adapter` is salesforce or hubspot.') }}
        {% endif %}
        {% set valid_kinds = kinds_by_adapter[entry.get('adapter')] %}
        {% for kind, name in entry.items() if not (entry.get('adapter') and kind in adapter_options) %}
            {% if kind not in valid_kinds %}
                {{ sync_contracts.raise_error('sync_contracts_identity_sources has the unknown key ' ~ kind ~ '. Use one of: ' ~ valid_kinds | join(', ') ~ '.') }}
            {% endif %}
            {% do tables.append({'kind': kind, 'name': name, 'entry': entry}) %}
        {% endfor %}
    {% endfor %}
    {{ return(tables) }}
{% endmacro %}

{% macro get_identity_table_names(kind) %}
    {{ return(sync_contracts.get_identity_tables() | selectattr('kind', 'equalto', kind) | map(attribute='name') | list) }}
{% endmacro %}

{# `name` is a model, a seed or source_name.table_name. #}
{% macro get_identity_relation(name) %}
    {{ return(source(name.split('.')[0], name.split('.')[1]) if '.' in name else ref(project_name, name)) }}
{% endmacro %}

{# Selects `columns` of the table `name` as strings. Returns no rows if `name` is none. #}
{% macro read_identity_table(name, columns, required_columns=[], id_columns=[]) %}
    {{ sync_contracts.read_relation(sync_contracts.get_identity_relation(name) if name else none, columns, required_columns, id_columns) }}
{%- endmacro %}

{# Returns SQL for the table's label in findings. For an input file it reads a DuckDB variable, so the SQL contains no path. #}
{% macro render_identity_table_label(name) %}
    {% if name.startswith('given_file.') %}
        {{ return('getvariable(' ~ sync_contracts.quote_literal(name.split('.')[1]) ~ ')') }}
    {% endif %}
    {{ return(sync_contracts.quote_literal(name)) }}
{% endmacro %}
