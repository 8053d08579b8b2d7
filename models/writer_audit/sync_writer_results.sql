{{ config(post_hook="{{ sync_contracts.raise_error_rows() }}") }}
{% set no_history_reason = sync_contracts.quote_literal(sync_contracts.get_no_history_reason()) %}
{% set audited_flow = sync_contracts.get_config_var('audited_flow') %}

with flows as (
    {{ sync_contracts.select_audited_flows() }}
),

fields as (
    {{ sync_contracts.select_audited_fields() }}
),

ranked_writers as (
    select
        fields.flow_id,
        fields.destination_field as field,
        writers.changes,
        coalesce(writers.name, writers.writer) as writer,
        row_number() over (
            partition by fields.flow_id, fields.destination_field order by writers.changes desc, writers.writer asc
        ) as writer_rank
    from fields
    left join {{ ref('sync_contracts', 'sync_field_writers').render() }} as writers
        on
            {{ sync_contracts.matches_destination_object('writers', 'fields') }}
            and fields.destination_field = writers.field
),

flow_coverage as (
    select
        flows.flow_id,
        count(ranked_writers.field) as mapped_field_count,
        sum(ranked_writers.changes) as changes
    from flows
    left join ranked_writers on flows.flow_id = ranked_writers.flow_id
    group by flows.flow_id
)

{% for rule in ['undeclared_writers', 'write_conflicts', 'unmapped_writes', 'sample_coverage'] %}
    select * from {{ ref('sync_contracts', 'int_sync__' ~ rule) }}
    union all
{% endfor %}

select
    {{ sync_contracts.render_check_columns("'WR01'", examined='changes', flow_id='flow_id', reason="case
        when mapped_field_count = 0 then 'The flow has no rows in the field map.'
        when changes is null then " ~ no_history_reason ~ "
    end") }}
from flow_coverage

union all

select
    {{ sync_contracts.render_check_columns(
        "'WR01'", examined='0', flow_id='flow_id', field='field', reason=no_history_reason
    ) }}
from ranked_writers
where changes is null and {{ 'true' if sync_contracts.has_input('sync_field_history') else 'false' }}

union all

select {{ sync_contracts.render_summary_columns("'changes to ' || field || ' by ' || writer", 'changes', 'flow_id') }}
from ranked_writers
where changes is not null and writer_rank <= 3

{% if audited_flow %}
    union all

    select {{ sync_contracts.render_error_columns(sync_contracts.quote_literal('The inventory has no flow ' ~ audited_flow ~ '. Correct --flow, or add its row to flow_inventory.')) }}
    where not exists (select 1 from flows)
{% endif %}
