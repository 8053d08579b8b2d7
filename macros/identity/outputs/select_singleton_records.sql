{# Selects the live records that share their canonical ID with no other. After a ledger restore, the staged row can be absent. #}
{% macro select_singleton_records() %}
    select members.canonical_id, records.*
    from {{ ref('sync_contracts', 'int_identity__members').render() }} as members
    left join {{ sync_contracts.get_state_relation('identity_staged') }} as records on members.record_key = records.record_key
    where members.status = 'linked' and not members.has_shared_id
{% endmacro %}
