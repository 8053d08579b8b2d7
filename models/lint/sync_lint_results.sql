{{ config(materialized='table', post_hook='{{ sync_contracts.raise_error_rows() }}') }}

{% set inventory = sync_contracts.get_input_relation('flow_inventory') %}
{% set no_flows_message = sync_contracts.get_relation_label(inventory) ~ ' has no rows. Add one for each flow.'
    if inventory
    else 'There is no flow_inventory seed. Run `sync-contracts init .` to create it.' %}
{% set overrides = sync_contracts.get_input_relation('vendor_facts') %}
{% set invalid_fact_message = (sync_contracts.get_relation_label(overrides) if overrides else 'sync_ref_vendor_facts')
    ~ ' has an unknown fact or an invalid value in the row for ' %}
{% set null_string = sync_contracts.cast_to_string('null') %}

with rule_results as (
    {% for rule_id, rule in sync_contracts.get_lint_rules().items() %}
        select
            rule_id,
            severity,
            flow_id,
            subject,
            field,
            message,
            {{ 'expected' if 'values' in rule else null_string }} as expected,
            {{ 'actual' if 'values' in rule else null_string }} as actual
        from {{ ref('sync_contracts', 'sync_rule_' ~ rule_id | lower) }}
        union all
    {% endfor %}
    select
        rule_id,
        severity,
        flow_id,
        subject,
        field,
        message,
        {{ null_string }} as expected,
        {{ null_string }} as actual
    from {{ ref('sync_contracts', 'sync_rule_mp') }}
),

-- Duplicate input rows produce duplicate findings. Only the one with the highest severity is kept.
findings as (
    select
        *,
        row_number() over (
            partition by rule_id, flow_id, subject, field
            order by severity, {{ sync_contracts.collate_binary('message') }}
        ) as severity_rank
    from rule_results
    where severity in ('FAIL', 'WARN')
),

check_rows as (
    select
        rule_id,
        flow_id,
        is_applicable,
        row_count,
        skipped,
        case when is_applicable then reason end as reason,
        {{ null_string }} as rule_reason
    from {{ ref('sync_contracts', 'int_sync__lint_checks') }}
    union all
    select
        rule_id,
        flow_id,
        true as is_applicable,
        case when rule_id like 'MP%' then 1 else 0 end as row_count,
        case when severity = 'NOT CHECKED' then 1 else 0 end as skipped,
        {{ null_string }} as reason,
        case when severity = 'NOT CHECKED' then message end as rule_reason
    from rule_results
    where severity = 'NOT CHECKED' or rule_id like 'MP%'
),

checks as (
    select
        rule_id,
        flow_id,
        bool_or(is_applicable) as is_applicable,
        sum(row_count) as row_count,
        -- Capped, because a row can be skipped both for an invalid cell and for rule_reason.
        least(sum(skipped), sum(row_count)) as skipped,
        coalesce(min(reason), min({{ sync_contracts.collate_binary('rule_reason') }})) as reason
    from check_rows
    group by rule_id, flow_id
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id='rule_id', severity='severity', flow_id='flow_id', subject="coalesce(subject, '(no flow_id)')",
        field='field', expected='expected', actual='actual', message='message',
    ) }}
from findings
where severity_rank = 1

union all

select
    {{ sync_contracts.render_check_columns(
        'rule_id', examined='row_count - skipped', skipped='skipped', flow_id='flow_id', reason='reason'
    ) }}
from checks
where is_applicable

union all

select {{ sync_contracts.render_not_applicable_columns('rule_id', flow_id='flow_id') }}
from checks
where not is_applicable

union all

select {{ sync_contracts.render_error_columns(sync_contracts.quote_literal(no_flows_message)) }}
where not exists (select 1 from {{ ref('sync_contracts', 'stg_sync__flows') }})

union all

select
    {{ sync_contracts.render_error_columns(
        sync_contracts.quote_literal(invalid_fact_message) ~ " || coalesce(fact, '(no fact)') || '. See sync_ref_vendor_facts for valid rows.'"
    ) }}
from {{ ref('sync_contracts', 'stg_sync__vendor_facts') }}
where not is_valid
