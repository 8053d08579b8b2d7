{#
    planned_cells by `key`.

    error, destination_version                    the minimum over the key's cells
    invalid_fields, changed_fields, filled_fields field names joined by semicolons, or null
    old_N, new_N                                  the values of the field at position N
    has_set, has_clear, has_kept                  whether a cell has that effect
#}
{% macro select_planned_keys(pipeline, stages) -%}
    select
        key,
        min(error) as error,
        min(destination_version) as destination_version,
        {%- for name, condition in {
            'invalid_fields': 'error is not null',
            'changed_fields': "effect in ('set', 'clear')",
            'filled_fields': "old_value != coalesce(cleared_value, '')",
        }.items() %}
        nullif(substr(
            ''
            {%- for field in pipeline.written_fields %}
            || coalesce(min(case when position = {{ field.position }} and {{ condition }} then {{ sync_contracts.quote_literal(';' ~ field.name) }} end), '')
            {%- endfor %},
            2
        ), '') as {{ name }},
        {%- endfor %}
        {%- for field in pipeline.written_fields %}
        min(case when position = {{ field.position }} then old_value end) as old_{{ field.position }},
        min(case when position = {{ field.position }} then new_value end) as new_{{ field.position }},
        {%- endfor %}
        {%- for effect in ('set', 'clear', 'kept') %}
        count(case when effect = '{{ effect }}' then 1 end) > 0 as has_{{ effect }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ stages.planned_cells }} as planned_cells
    group by key
{%- endmacro %}
