-- WR01: each writer of a mapped field must be a flow, or have an owner and be listed in other_writers.
{{ config(materialized='ephemeral') }}

with fields as (
    {{ sync_contracts.select_audited_fields() }}
),

undeclared_writers as (
    select
        fields.flow_id,
        writers.field,
        writers.writer,
        max(writers.name) as name,
        max(writers.owner) as owner,
        sum(writers.changes) as changes,
        max(writers.source_type) as source_type
    from fields
    inner join {{ ref('sync_contracts', 'sync_field_writers').render() }} as writers
        on
            {{ sync_contracts.matches_destination_object('writers', 'fields') }}
            and fields.destination_field = writers.field
    where
        writers.flow_ids is null
        and not (
            writers.owner is not null
            and (
                {% for name in ['name', 'writer', 'source_type', 'source_id', 'owner'] %}
                    {{ 'or' if not loop.first }}
                    {{ sync_contracts.is_in_list('writers.' ~ name, 'fields.other_writers') }}
                {% endfor %}
            )
        )
    group by fields.flow_id, writers.field, writers.writer
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'WR01'", flow_id='flow_id', subject='writer', field='field',
        severity="case when owner is null then 'FAIL' else 'WARN' end",
        cause="case when owner is null then 'unknown_writer' else 'not_in_other_writers' end",
        message="coalesce(name, writer) || ' changed this field ' || " ~ sync_contracts.format_count('changes', 'time') ~ " || case
            when owner is null then ', and is no flow and has no owner: stop it, or add it to writers with its owner'
            else ', and the field map omits it: stop it, or add it to other_writers and give the field a conflict rule'
        end || case
            when source_type in ('AUTOMATION_PLATFORM', 'WORKFLOWS')
                then ' (workflows cannot be told apart in history, so look at every one that sets the field).'
            else '.'
        end",
    ) }}
from undeclared_writers
