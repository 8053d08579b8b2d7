{# Removes underscores and spaces, because loaders insert them: StageName becomes stage_name, Seats__c seats_c, and address2 address_2. #}
{% macro normalize_column_name(name) %}
    {{ return(name.lower().replace('_', '').replace(' ', '')) }}
{% endmacro %}

{# HubSpot's property `x` is property_x in Fivetran, properties_x in Airbyte, x or properties__x in dlt, and property_x__value in Stitch. #}
{% macro strip_property_prefix(name) %}
    {{ return(modules.re.sub('^propert(?:y|ies)_+(.+?)(?:__value)?$', '\\1', name) if name.startswith('propert') else name) }}
{% endmacro %}

{#
    Returns the column of `table` (from describe_table) that stores the field `name`, or none. The order
    is: the exact name, `alias`, a loader's property column, a unique normalized name, and then
    the column that Fivetran renames a deal property to.
#}
{% macro find_column(table, name, alias=none) %}
    {% set header, normalized = sync_contracts.normalize_header(name), sync_contracts.normalize_column_name(name) %}
    {% set candidates = [header, alias and sync_contracts.normalize_header(alias)] %}
    {% for pattern in ('property_%s__value', 'properties__%s__value', 'property_%s', 'properties_%s', 'properties__%s') %}
        {% do candidates.append(pattern | format(header)) %}
    {% endfor %}
    {% for index in (table.names_by_normalized_name, table.names_by_property) if index.get(normalized, []) | length == 1 %}
        {% do candidates.extend(index[normalized]) %}
    {% endfor %}
    {% if 'fivetran' in table.loaders and 'deal_pipeline_id' in table.columns %}
        {% do candidates.append({
            'dealstage': 'deal_pipeline_stage_id', 'pipeline': 'deal_pipeline_id', 'hubspot_owner_id': 'owner_id',
        }.get(header)) %}
    {% endif %}
    {% for candidate in candidates if candidate in table.columns %}
        {{ return(sync_contracts.get_table_column(table, candidate)) }}
    {% endfor %}
    {% for candidate in candidates if candidate %}{% do sync_contracts.raise_if_header_repeated(table.relation, table.columns, candidate) %}{% endfor %}
    {{ return(none) }}
{% endmacro %}

{# Returns the same as find_column, and raises if there is none. `role` completes the sentence "which is ...". #}
{% macro require_column(table, name, role, alias=none) %}
    {% set column = sync_contracts.find_column(table, name, alias) %}
    {% if not column %}
        {{ sync_contracts.raise_error(
            table.label ~ ' has no column ' ~ name ~ ', which is ' ~ role ~ '. Export it, or correct the name; '
            ~ "the field map's export_header can specify a field's label."
        ) }}
    {% endif %}
    {{ return(column) }}
{% endmacro %}
