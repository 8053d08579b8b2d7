{# Returns the database's current time in UTC, or the var sync_contracts_now. #}
{% macro get_current_timestamp() %}
    {% set fixed_time = sync_contracts.get_config_var('now') %}
    {% if fixed_time %}
        {{ return('cast(' ~ sync_contracts.quote_literal(fixed_time) ~ ' as ' ~ sync_contracts.get_timestamp_type() ~ ')') }}
    {% endif %}
    {{ return(adapter.dispatch('get_current_timestamp', 'sync_contracts')()) }}
{% endmacro %}

{% macro default__get_current_timestamp() %}(current_timestamp at time zone 'UTC'){% endmacro %}
{% macro duckdb__get_current_timestamp() %}make_timestamp(epoch_us(current_timestamp)){% endmacro %}
{% macro spark__get_current_timestamp() -%}
    timestampadd(microsecond, unix_micros(current_timestamp()), timestamp_ntz '1970-01-01 00:00:00')
{%- endmacro %}

{# Returns `later` minus `earlier` in fractional seconds. #}
{% macro get_seconds_between(earlier, later) %}
    {{ return(adapter.dispatch('get_seconds_between', 'sync_contracts')(earlier, later)) }}
{% endmacro %}

{% macro default__get_seconds_between(earlier, later) -%}
    cast(extract(epoch from ({{ later }}) - ({{ earlier }})) as double precision)
{%- endmacro %}

{% macro spark__get_seconds_between(earlier, later) -%}
    (timestampdiff(microsecond, {{ earlier }}, {{ later }}) / 1e6)
{%- endmacro %}

{% macro add_seconds(timestamp, seconds) %}
    {{ return(adapter.dispatch('add_seconds', 'sync_contracts')(timestamp, seconds)) }}
{% endmacro %}

{% macro default__add_seconds(timestamp, seconds) -%}
    ({{ timestamp }} + cast({{ seconds }} as bigint) * interval '1 second')
{%- endmacro %}

{% macro spark__add_seconds(timestamp, seconds) -%}
    timestampadd(second, cast({{ seconds }} as bigint), {{ timestamp }})
{%- endmacro %}
