{% macro define_integer_type() %}
    {{ return(dict(sync_contracts.define_number_type(), configure='configure_integer_field')) }}
{% endmacro %}

{# An integer has no fraction, so the point in 15.000 is as likely to separate thousands. #}
{% macro configure_integer_field(field, row) %}
    {% do field.update({'is_integer': true}) %}
    {{ return(sync_contracts.configure_number_field(field, row)) }}
{% endmacro %}
