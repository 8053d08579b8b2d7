{{ config(materialized='view') }}

{% set flows = ref('sync_contracts', 'stg_sync__flows') %}

with readbacks as (
    select {{ sync_contracts.render_summary_columns('null', 'null') }}
    where false
    {% for name in sync_contracts.get_config_var('readbacks') | unique %}
        union all
        select * from {{ ref(project_name, name) }}
    {% endfor %}
)

select * from readbacks
where reason is null or not {{ sync_contracts.is_guarded_by_plan('rule_id', 'flow_id') }}

{% if not sync_contracts.get_config_var('parts') %}
    union all

    select
        {{ sync_contracts.render_check_columns(
            'rules.rule_id', examined='0', flow_id='flows_without_readback.flow_id', reason="'The flow has no read-back in this run.'",
        ) }}
    from (
        select flow_id from {{ flows }}
        where flow_id is not null
        except
        select flow_id from readbacks
        where row_type = 'check'
    ) as flows_without_readback
    cross join (
        values
        {% for rule_number in range(1, 12) %}
            ('R{{ rule_number }}'){{ ',' if not loop.last }}
        {% endfor %}
    ) as rules (rule_id)
    where
        not {{ sync_contracts.is_guarded_by_plan('rules.rule_id', 'flows_without_readback.flow_id') }}
        and (rules.rule_id != 'R9' or flows_without_readback.flow_id not in (
            select flows.flow_id from {{ flows.render() }} as flows
            where flows.membership_contract = 'add_only' and flows.flow_id is not null
        ))
{% endif %}

{% for name in sync_contracts.unlisted_readbacks() %}
    union all

    select
        {{ sync_contracts.render_finding_columns(
            rule_id="'R1'", code="'READBACK_NOT_LISTED'", severity="'FAIL'", subject=sync_contracts.quote_literal(name),
            message="'This read-back is not in the var sync_contracts_readbacks, so its findings are lost: add it.'",
        ) }}
{% endfor %}
