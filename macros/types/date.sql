{% macro define_date_type() %}
    {{ return(dict(sync_contracts.define_datetime_type(), configure='configure_date_field')) }}
{% endmacro %}

{# A date is a datetime that is compared as a calendar day in the field's time zone. #}
{% macro configure_date_field(field, row) %}
    {% do field.update({'is_date': true}) %}
    {{ return(sync_contracts.configure_datetime_field(field, row)) }}
{% endmacro %}
