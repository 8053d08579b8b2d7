{% macro get_minutes_since(timestamp) -%}
    ({{ sync_contracts.get_seconds_between(timestamp, sync_contracts.get_current_timestamp()) }} / 60)
{%- endmacro %}
