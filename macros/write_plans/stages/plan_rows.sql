{#
    One row for each key, in plan_columns. For a row that is sent, `sync_writes` is an array: the key's field,
    the record ID in the API's format, and then each written field's name, old value and new value.
#}
{% macro select_plan_rows(pipeline, stages) -%}
    {%- set export_status = 'stale' if sync_contracts.is_destination_stale(pipeline) else 'current' if pipeline.export_time else none -%}
    {%- set shared_columns = {
        'sync_flow_id': pipeline.flow_sql,
        'sync_saw_records': (pipeline.counts.keyed_rows > 0) | lower,
        'sync_export_status': sync_contracts.quote_literal(export_status),
    } -%}
    select
        {{ sync_contracts.render_plan_columns(
            key='key',
            destination_id="case when status = 'missing' then nullif(last_record_id, '') else record_ids end",
            action='final_action',
            reason='final_reason',
            changed_fields='written_fields',
            sync_note='hold_message',
            sync_subject="case when action = 'exception' then " ~ sync_contracts.render_subject(pipeline, 'key', 'case when live_rows = 1 then record_id end') ~ ' end',
            sync_fields='case when reason = error then invalid_fields end',
            sync_hides_ids='true' if pipeline.hides_ids or pipeline.hides_values else 'false',
            **shared_columns
        ) }},
        case when final_action in ('update', 'create', 'remove') then {{ sync_contracts._build_write_array(pipeline) }} end as sync_writes
    from {{ stages.released_actions }} as released_actions

    union all

    select {{ sync_contracts.render_plan_columns(key='pairs.key', destination_id='pairs.record_id', action="'skip'", reason="'unchanged'", **shared_columns) }}, null
    from {{ stages.classified_rows }} as pairs
    {%- if pipeline.get('crosswalk') %}
    left join (select key from {{ stages.key_actions }} as key_actions where reason = 'tombstoned') as tombstoned on pairs.key = tombstoned.key
    {%- endif %}
    where pairs.is_unique_pair and pairs.cell_values is null{{ ' and tombstoned.key is null' if pipeline.get('crosswalk') }}
    {%- if pipeline.counts.expected_blank_key %}

    union all

    select {{ sync_contracts.render_plan_columns(action="'exception'", reason="'blank_key'", sync_subject=sync_contracts.quote_literal(pipeline.expected.key.name), **shared_columns) }}, null
    {%- endif %}
{%- endmacro %}

{% macro _build_write_array(pipeline) %}
    {% set is_salesforce = 'salesforce' in pipeline.flow.destination_system %}
    {% set items = [sync_contracts.quote_literal(sync_contracts.get_key_field_name(pipeline)), sync_contracts.normalize_record_id('record_id') if is_salesforce else 'record_id'] %}
    {% for field in pipeline.written_fields %}
        {% do items.extend([
            sync_contracts.quote_literal(field.name),
            'old_' ~ field.position,
            "case when reason = 'clear_fields' then " ~ sync_contracts.quote_literal(field.get('cleared_value')) ~ ' else new_' ~ field.position ~ ' end',
        ]) %}
    {% endfor %}
    {{ return(sync_contracts.build_array(items)) }}
{% endmacro %}
