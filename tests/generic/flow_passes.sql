{#
    Fails if `flow_id` has a FAIL, so that only that flow's sync is blocked. It reads sync_gate, the last
    model, because dbt skips the nodes downstream of a failed test's parents.
#}
{% test flow_passes(model, flow_id) %}
    with checks as (
        select rule_id, status
        from {{ ref('sync_contracts', 'sync_gate') }}
        where flow_id = {{ sync_contracts.quote_literal(flow_id | lower) }}
    )

    select rule_id, status from checks
    where status = 'FAIL'

    union all

    -- An unknown flow_id has no checks, and must not pass.
    select null, 'NOT CHECKED'
    where not exists (select 1 from checks where status in ('PASS', 'WARN', 'FAIL'))
{% endtest %}
