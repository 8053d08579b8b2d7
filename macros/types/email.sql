{% macro define_email_type() %}
    {{ return({'compare': 'compare_email_cells', 'fast_match': 'is_fast_email_match'}) }}
{% endmacro %}

{% macro is_fast_email_match(field, expected, actual) -%}
    lower({{ expected }}) = lower({{ actual }})
{%- endmacro %}

{# Email addresses are equal in any letter case. #}
{% macro compare_email_cells(cells, fields) -%}
    select {{ sync_contracts.render_type_columns(
        is_equal='lower(expected_text) = lower(actual_text)',
        cause=sync_contracts.get_text_cause(cells, fields),
        expected_value='case when ' ~ sync_contracts.matches_regex('expected_text', '^[^@ ]+@[^@ ]+[.][^@ ]+$') ~ ' then expected_text end',
        write_error=sync_contracts.get_length_error(fields),
    ) }}
    from {{ cells }} as cells
{%- endmacro %}
