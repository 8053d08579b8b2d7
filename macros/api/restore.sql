{#
    Clears the tombstone of `key` in the crosswalk and in identity, or changes nothing and raises.

    dbt run-operation sync_contracts.restore --args '{flow_id: billing, key: "cus_1", restored_by: Dana}'
#}
{% macro restore(flow_id, key, restored_by) %}
    {% set request = sync_contracts.resolve_restore_request(flow_id, key, restored_by, true) %}
    {% do sync_contracts.begin_state_transaction([sync_contracts.get_state_relation('crosswalk'), sync_contracts.get_state_relation('identity_ledger')]) %}
    {% do request.update(sync_contracts.find_crosswalk_tombstone(request)) %}
    {% set record_count = sync_contracts.restore_identity_records(request) %}
    {% do sync_contracts.restore_crosswalk_key(request) %}
    {% do sync_contracts.commit_state_transaction() %}
    {% do print('sync_contracts: ' ~ sync_contracts.format_restore_summary(request, record_count)) %}
{% endmacro %}
