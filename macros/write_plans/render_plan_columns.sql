{# The select list that every plan has. Each keyword argument is SQL for the column of that name. #}
{% macro render_plan_columns() -%}
    {%- for name, type in sync_contracts.get_plan_column_types().items() %}
    cast({{ kwargs.get(name, 'null') }} as {{ type or sync_contracts.get_string_type() }}) as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# Returns each column's type, or none for text. The sync_ columns are for sync_plan_results. #}
{% macro get_plan_column_types() %}
    {{ return({
        'key': none, 'destination_id': none, 'action': none, 'reason': none, 'changed_fields': none,
        'sync_flow_id': none, 'sync_note': none, 'sync_subject': none, 'sync_fields': none, 'sync_export_status': none,
        'sync_hides_ids': 'boolean', 'sync_saw_records': 'boolean',
    }) }}
{% endmacro %}
