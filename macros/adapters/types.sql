{% macro get_string_type() %}{{ return(adapter.dispatch('get_string_type', 'sync_contracts')()) }}{% endmacro %}
{% macro default__get_string_type() %}{{ return('text') }}{% endmacro %}
{% macro spark__get_string_type() %}{{ return('string') }}{% endmacro %}

{# Every timestamp in the package is UTC without a time zone, so the session time zone cannot shift it. #}
{% macro get_timestamp_type() %}{{ return(adapter.dispatch('get_timestamp_type', 'sync_contracts')()) }}{% endmacro %}
{% macro default__get_timestamp_type() %}{{ return('timestamp') }}{% endmacro %}
{% macro spark__get_timestamp_type() %}{{ return('timestamp_ntz') }}{% endmacro %}

{% macro get_float_type() %}{{ return(adapter.dispatch('get_float_type', 'sync_contracts')()) }}{% endmacro %}
{% macro default__get_float_type() %}{{ return('double precision') }}{% endmacro %}
{% macro spark__get_float_type() %}{{ return('double') }}{% endmacro %}

{% macro cast_to_string(value) -%}
    cast({{ value }} as {{ sync_contracts.get_string_type() }})
{%- endmacro %}
