{{ config(materialized='view') }}

select {{ sync_contracts.render_summary_columns('null', 'null') }}
where false
{% for model_name in sync_contracts.get_result_models() %}
    union all
    select * from {{ ref('sync_contracts', model_name) }}
{% endfor %}
