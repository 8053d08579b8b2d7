{% macro define_id_type() %}
    {{ return({'compare': 'compare_id_cells', 'is_exact': true}) }}
{% endmacro %}

{# IDs are equal if their texts are, or if they are two forms of one Salesforce ID. #}
{% macro compare_id_cells(cells, fields) -%}
    select {{ sync_contracts.render_type_columns(
        is_equal='case when length(expected) in (15, 18) then ' ~ sync_contracts.is_same_salesforce_id('expected', 'actual') ~ ' end',
        cause=sync_contracts.get_text_cause(cells, fields),
        write_error='case when ' ~ sync_contracts.is_rounded_number('expected_text') ~ " then 'invalid_value' end",
    ) }}
    from {{ cells }} as cells
{%- endmacro %}
