{# Returns the arguments with the flow's systems. A `flow_id` that is not in the inventory names a source system of identity. #}
{% macro resolve_restore_request(flow_id, key, restored_by, has_inventory) %}
    {#- YAML would read an unquoted 0012 as the number 10. #}
    {% for name, value in {'flow_id': flow_id, 'key': key, 'restored_by': restored_by}.items() if value is not string or not value.strip() %}
        {{ sync_contracts.raise_error('restore requires ' ~ name ~ ' as a string that is not blank. In --args, put it in quotes.') }}
    {% endfor %}
    {% set request = {
        'flow_id': flow_id.strip().lower(), 'key': key.strip(), 'restored_by': restored_by.strip(), 'is_flow': false,
        'source_system': flow_id.strip().lower(), 'destination_system': none, 'source_object': none, 'entity': none, 'match_key': none,
        'has_crosswalk_tombstone': false, 'destination_id': none,
    } %}
    {% if not has_inventory %}{{ return(request) }}{% endif %}
    {% if not adapter.get_columns_in_relation(ref('sync_contracts', 'stg_sync__flows')) %}
        {{ sync_contracts.raise_error('stg_sync__flows is not in the warehouse. Run `dbt build` before restore.') }}
    {% endif %}
    {% for row in run_query(
        'select source_system, destination_system, destination_object, match_key, source_object from ('
        ~ sync_contracts.select_distinct_flows() ~ ') as flows where flow_id = ' ~ sync_contracts.quote_literal(request.flow_id)
    ) %}
        {% do request.update(is_flow=true, source_system=row[0], destination_system=row[1], entity=row[2], match_key=row[3], source_object=row[4]) %}
    {% endfor %}
    {{ return(request) }}
{% endmacro %}

{# No message includes the key, which may be personal. #}
{% macro format_restore_summary(request, record_count) %}
    {% if not (request.has_crosswalk_tombstone or record_count) %}
        {{ sync_contracts.raise_error(
            ('The key has no tombstone in the flow ' ~ request.flow_id if request.is_flow
            else 'The key has no tombstone in identity, and the flow is not in the inventory')
            ~ '. Nothing was changed.'
        ) }}
    {% endif %}
    {{ return(
        'Restored ' ~ (1 if request.has_crosswalk_tombstone else 0) ~ ' crosswalk '
        ~ ('key' if request.has_crosswalk_tombstone else 'keys') ~ ' and ' ~ record_count ~ ' identity '
        ~ ('record' if record_count == 1 else 'records') ~ '.'
    ) }}
{% endmacro %}
