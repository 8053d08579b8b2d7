{% macro define_percent_type() %}
    {{ return(dict(sync_contracts.define_number_type(), configure='configure_percent_field')) }}
{% endmacro %}

{# A percentage is a number that may end in a percent sign: 40% equals 40. #}
{% macro configure_percent_field(field, row) %}
    {{ return(sync_contracts.configure_number_field(field, dict(row, unit_or_currency='percent'))) }}
{% endmacro %}
