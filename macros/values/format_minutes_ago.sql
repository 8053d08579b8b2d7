{# SQL for the current timestamp minus `minutes`. It keeps the example's log timestamps recent on any date. #}
{% macro format_minutes_ago(minutes) %}
    {{- sync_contracts.add_seconds(sync_contracts.get_current_timestamp(), '-60 * (' ~ minutes ~ ')') -}}
{% endmacro %}
