{# Matches only valid calendar dates, so that casting a match cannot raise. #}
{% macro get_valid_date_pattern() %}
    {% set any_year = '[1-9][0-9]{3}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)' %}
    {% set leap_day = '([1-9][0-9](0[48]|[2468][048]|[13579][26])|([2468][048]|[13579][26])00)-02-29' %}
    {{ return('(' ~ any_year ~ '|' ~ leap_day ~ ')') }}
{% endmacro %}

{% macro get_valid_time_pattern() %}
    {{ return('([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6})?)?') }}
{% endmacro %}
