{# A complete model: the writes that a flow's contract allows, one row for each key. It takes the read-back's arguments. #}
{% macro write_plan(flow_id, expected, destination, key, results=none, for_load_files=false) %}
    {{- config(
        materialized='table',
        pre_hook='{{ sync_contracts.prefer_hash_joins() }}',
        post_hook=['{{ sync_contracts.save_link_changes() }}', '{{ sync_contracts.drop_stage_tables() }}'],
        meta={'sync_contracts_flow': flow_id, 'sync_contracts_key': sync_contracts.describe_model_key(key, kwargs)},
    ) -}}
    {%- set pipeline = sync_contracts.configure_plan(flow_id, expected, destination, key, kwargs) -%}
    {%- set crosswalk = sync_contracts.configure_crosswalk(pipeline, results) -%}
    {%- set approvals = sync_contracts.select_approvals(flow_id) -%}
    {%- if pipeline -%}
        {%- do pipeline.update({'approvals': approvals, 'for_load_files': for_load_files}) -%}
        {#- On Spark, a killed run leaves its stage tables. -#}
        {%- do sync_contracts.drop_stage_tables() -%}
        {%- do sync_contracts.compare_records(pipeline) -%}
        {%- do sync_contracts.run_stages(pipeline, sync_contracts.get_crosswalk_stages(pipeline) + sync_contracts.get_plan_stages()) -%}
        {%- if crosswalk %}{% do sync_contracts.run_stages(pipeline, sync_contracts.get_crosswalk_result_stages(is_audited=for_load_files)) %}{% endif -%}
        {#- The command runs no read-back, so it reports the crosswalk's audit from this table. -#}
        {%- if pipeline.stages.get('crosswalk_audit') -%}
            {%- do run_query('create table ' ~ sync_contracts.get_plan_audit_relation(this) ~ ' as ' ~ pipeline.stages.crosswalk_audit) -%}
        {%- endif -%}
        select * from {{ pipeline.stages.plan_rows if for_load_files else pipeline.stages.resolved_rows }} as plan_rows
    {%- else -%}
        select {{ sync_contracts.render_plan_columns() }}
        where false
    {%- endif -%}
{% endmacro %}
