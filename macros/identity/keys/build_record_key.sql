{# Returns SQL for entity|system|account|environment|id, with % and | percent-encoded. Null if the system or `source_id` is null. #}
{% macro build_record_key(entity, source_id, table=none) -%}
    {%- set prefix = table ~ '.' if table else '' -%}
    {{ entity }}
    {%- for part in [
        prefix ~ 'source_system', 'coalesce(' ~ prefix ~ "source_account, '')", 'coalesce(' ~ prefix ~ "environment, '')", source_id,
    ] %} || '|' || replace(replace({{ part }}, '%', '%25'), '|', '%7C'){% endfor %}
{%- endmacro %}

{% macro get_record_key_parts() %}
    {{ return(['entity', 'source_system', 'source_account', 'environment', 'source_id']) }}
{% endmacro %}

{% macro extract_key_part(record_key, part_name) -%}
    nullif(replace(replace(split_part({{ record_key }}, '|', {{ sync_contracts.get_record_key_parts().index(part_name) + 1 }}), '%7C', '|'), '%25', '%'), '')
{%- endmacro %}

{# Formats `record_key` for a message, for example company/crm/42. #}
{% macro format_record_key(record_key) -%}
    {{ sync_contracts.regex_replace(record_key, '[|]+', '/') }}
{%- endmacro %}

{# Returns `record_key` without its source ID: the prefix that identifies the entity, system, account and environment. #}
{% macro extract_key_scope(record_key) -%}
    left({{ record_key }}, length({{ record_key }}) - length(split_part({{ record_key }}, '|', 5)))
{%- endmacro %}
