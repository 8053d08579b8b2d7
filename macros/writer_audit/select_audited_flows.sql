{# Selects the flows to audit: the one in the var sync_contracts_audited_flow if it is set, otherwise all. #}
{% macro select_audited_flows() %}
    {%- set audited_flow_id = sync_contracts.get_config_var('audited_flow') -%}
    {{ sync_contracts.select_distinct_flows() }}
    {% if audited_flow_id %}and flow_id = {{ sync_contracts.quote_literal(audited_flow_id) }}{% endif %}
{% endmacro %}

{# Selects the field map rows of the audited flows, with one row for each flow and field. #}
{% macro select_audited_fields() %}
    select
        fields.flow_id,
        fields.destination_system,
        fields.destination_object,
        fields.destination_field,
        max(fields.other_writers) as other_writers
    from {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields
    inner join ({{ sync_contracts.select_audited_flows() }}) as flows on fields.flow_id = flows.flow_id
    where fields.destination_field is not null
    group by fields.flow_id, fields.destination_system, fields.destination_object, fields.destination_field
{% endmacro %}
