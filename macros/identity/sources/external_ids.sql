{# Serializes `pairs` of SQL expressions (type, value) into one string. A pair with a null type or value is omitted. #}
{% macro pack_external_ids(pairs) -%}
    nullif(concat_ws(chr(30), {{ sync_contracts.cast_to_string('null') }}
        {%- for id_type, id_value in pairs %}, lower({{ id_type }}) || chr(31) || {{ id_value }}{% endfor -%}
    ), '')
{%- endmacro %}

{# Serializes `built_in_pairs` and the external IDs that the source entry declares for `table`. #}
{% macro pack_adapter_external_ids(table, built_in_pairs=[]) %}
    {% set pairs = [] %}
    {% set declared_types = table.entry.get('external_ids', {}).get(table.kind, {}) %}
    {% for id_type, column in built_in_pairs + zip(declared_types, sync_contracts.get_external_id_columns(table)) | list %}
        {% do pairs.append([sync_contracts.quote_literal(id_type), column]) %}
    {% endfor %}
    {{ return(sync_contracts.pack_external_ids(pairs)) }}
{% endmacro %}

{# The `columns` argument of select_loaded_rows for the external IDs that the entry declares for `table`. #}
{% macro get_external_id_columns(table) %}
    {% set columns = {} %}
    {% for field_name in table.entry.get('external_ids', {}).get(table.kind, {}).values() %}
        {% do columns.update({'external_id_' ~ loop.index: [field_name]}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{# Selects one row for each external ID in `records`. Salesforce IDs are converted to 18 characters. #}
{% macro unpack_external_ids(records) -%}
    select distinct
        record_key,
        entity,
        is_test,
        id_type,
        case
            when id_type like '%salesforce%' and length(id_value) = 15
                then coalesce({{ sync_contracts.salesforce_id_18('id_value') }}, id_value)
            else id_value
        end as id_value
    from (
        select
            record_key,
            entity,
            is_test,
            split_part(external_id, chr(31), 1) as id_type,
            substr(external_id, position(chr(31) in external_id) + 1) as id_value
        from (
            select record_key, entity, is_test, {{ sync_contracts.split_to_rows('external_ids', '\u001e') }} as external_id
            from {{ records }}
            where external_ids is not null
        ) as packed_ids
    ) as unpacked_ids
{%- endmacro %}
