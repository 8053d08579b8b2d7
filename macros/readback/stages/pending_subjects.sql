{# Each subject that an earlier finding about a pending key may have, in skipped_subject_columns. Omitted if no key is pending. #}
{% macro select_pending_subjects(pipeline, stages) -%}
    {%- if pipeline.counts.expected_pending -%}
    {%- for record_id in ['record_id'] + ([sync_contracts.cast_to_string('null')] if pipeline.hides_keys else []) %}
    {{ 'union all' if not loop.first }}
    select {{ sync_contracts.render_skipped_subject_columns(pipeline.flow_sql, sync_contracts.render_subject(pipeline, 'key', record_id)) }}
    from {{ stages.key_statuses }} as key_statuses
    where status = 'pending'
    {%- endfor -%}
    {%- endif -%}
{%- endmacro %}
