{#
    Reports the status of `rule_id` as a dbt test. `rule_id` may end in % to match a rule family. dbt has no
    NOT CHECKED status, so the test warns if all of the rule's checks are NOT CHECKED.
#}
{% test rule_passes(model, rule_id) %}
    {{ config(warn_if='> 0', error_if=sync_contracts.render_error_condition()) }}

    with rule_statuses as (
        select rule_id, flow_id, status, findings
        from {{ ref('sync_contracts', 'sync_gate') }}
        where rule_id like '{{ rule_id }}'
    )

    select * from rule_statuses
    where
        status in ('FAIL', 'WARN')
        or not exists (select 1 from rule_statuses where status != 'NOT CHECKED')

    union all

    select '{{ rule_id }}', null, 'NOT CHECKED', 0
    where not exists (select 1 from {{ ref('sync_contracts', 'sync_gate') }})
{% endtest %}
