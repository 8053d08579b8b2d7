{# The command's first operation, on the crosswalk file. It returns the request for the second, and the file is saved only after that. #}
{% macro restore_in_crosswalk_file(flow_id, key, restored_by, has_inventory, has_crosswalk) %}
    {% set request = sync_contracts.resolve_restore_request(flow_id, key, restored_by, has_inventory) %}
    {% if has_crosswalk %}
        {% do request.update(sync_contracts.find_crosswalk_tombstone(request)) %}
        {% do sync_contracts.restore_crosswalk_key(request) %}
    {% endif %}
    {{ return(request) }}
{% endmacro %}

{# The command's second operation, on the state directory's database if there is one. It returns the summary. #}
{% macro restore_in_state_directory(request) %}
    {{ return(sync_contracts.format_restore_summary(request, sync_contracts.restore_identity_records(request))) }}
{% endmacro %}
