{# A complete model: the findings, checks and counts of comparing a destination with its expected state. configure_readback lists the options. #}
{% macro readback(flow_id, expected, destination, key) %}
    {{- config(
        materialized='table',
        pre_hook='{{ sync_contracts.prefer_hash_joins() }}',
        post_hook=['{{ sync_contracts.save_link_changes() }}', '{{ sync_contracts.drop_stage_tables() }}'],
        meta={'sync_contracts_flow': flow_id, 'sync_contracts_key': sync_contracts.describe_model_key(key, kwargs)},
    ) -}}
    {%- set pipeline = sync_contracts.configure_readback(flow_id, expected, destination, key, **kwargs) -%}
    {#- Without record IDs there is nothing to store in the crosswalk. -#}
    {%- set crosswalk = sync_contracts.configure_crosswalk(pipeline if pipeline and pipeline.destination.id else none) -%}
    {%- if pipeline -%}
        {#- On Spark, a killed run leaves its stage tables. -#}
        {%- do sync_contracts.drop_stage_tables() -%}
        {%- do sync_contracts.compare_records(pipeline) -%}
        {%- do sync_contracts.run_stages(pipeline, sync_contracts.get_readback_result_stages()) -%}
        {%- if crosswalk %}{% do sync_contracts.run_stages(pipeline, sync_contracts.get_crosswalk_stages(pipeline) + sync_contracts.get_crosswalk_result_stages()) %}{% endif -%}
        {%- for name in ('findings', 'checks', 'summary', 'pending_subjects', 'crosswalk_audit') if pipeline.stages.get(name) %}
        {{ 'union all' if not loop.first }}
        select * from {{ pipeline.stages[name] }} as {{ name }}
        {%- endfor -%}
    {%- else -%}
        select {{ sync_contracts.render_summary_columns('null', 'null') }}
        where false
    {%- endif -%}
{% endmacro %}
