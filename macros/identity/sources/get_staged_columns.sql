{# The columns of sync_store__identity_staged, which stores the newest version of each source row. Erasure deletes by owner_key. #}
{% macro get_staged_columns() %}
    {% set string_type, timestamp_type = sync_contracts.get_string_type(), sync_contracts.get_timestamp_type() %}
    {% set types = {'is_deleted': 'boolean', 'has_responded': 'boolean', 'updated_at': timestamp_type, 'loaded_at': timestamp_type} %}
    {% set columns = {} %}
    {% for name in ['record_key', 'source_name', 'content_hash'] + sync_contracts.get_identity_source_columns() %}
        {% do columns.update({name: types.get(name, string_type)}) %}
    {% endfor %}
    {% do columns.update({'owner_key': string_type}) %}
    {{ return(columns) }}
{% endmacro %}

{# Returns SQL for an MD5 hash of `columns`. Nulls become empty strings, because concat_ws would skip them and shift the positions. #}
{% macro hash_columns(columns, table=none) -%}
    md5(concat_ws(chr(31)
        {%- for column in columns %}, coalesce({{ sync_contracts.cast_to_string((table ~ '.' if table else '') ~ column) }}, ''){% endfor -%}
    ))
{%- endmacro %}

{# The post-hook of int_identity__incoming_records. It upserts the new, changed and absent records into the staged table. #}
{% macro stage_incoming_records() %}
    {%- set from_clause = ' from ' ~ this ~ " where outcome in ('new', 'changed', 'absent')" -%}
    {{ sync_contracts.swap_rows(
        sync_contracts.get_state_relation('identity_staged'),
        'record_key',
        'select record_key' ~ from_clause,
        'select ' ~ sync_contracts.get_staged_columns() | join(', ') ~ from_clause,
    ) }}
{% endmacro %}
