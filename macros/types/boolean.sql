{% macro define_boolean_type() %}
    {{ return({'compare': 'compare_boolean_cells', 'fast_match': 'is_fast_boolean_match', 'configure': 'configure_boolean_field'}) }}
{% endmacro %}

{# A Salesforce checkbox cannot be blank, so clearing it writes false. #}
{% macro configure_boolean_field(field, row) %}
    {% do field.update({'cleared_value': 'false' if field.is_salesforce else none}) %}
    {{ return(none) }}
{% endmacro %}

{% macro is_fast_boolean_match(field, expected, actual) -%}
    case
        {%- for literals in (['true', 'TRUE', 'True', '1', 'Yes', 'yes', 't', 'Y'], ['false', 'FALSE', 'False', '0', 'No', 'no', 'f', 'N']) %}
        when {{ sync_contracts.is_one_of(expected, literals) }} then {{ sync_contracts.is_one_of(actual, literals) }}
        {%- endfor %}
    end
{%- endmacro %}

{% macro compare_boolean_cells(cells, fields) -%}
    with parsed as (
        select
            *,
            {{ sync_contracts.parse_trimmed_boolean('expected_text') }} as expected_boolean,
            {{ sync_contracts.parse_trimmed_boolean('actual_text') }} as actual_boolean
        from {{ cells }} as cells
    )

    select {{ sync_contracts.render_type_columns(
        is_equal='expected_boolean = actual_boolean',
        expected_value='expected_boolean',
        actual_value='actual_boolean',
        expected_error="case when expected_boolean is null then 'invalid' end",
        actual_error="case when actual_boolean is null then 'invalid' end",
    ) }}
    from parsed
{%- endmacro %}
