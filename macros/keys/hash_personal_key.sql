{# SQL for the pseudonym of a personal `key` in findings. The hash is keyed with `secret` to prevent a dictionary attack. #}
{% macro hash_personal_key(key, secret) -%}
    'key:' || substr({{ sync_contracts.compute_keyed_hash(key, secret) }}, 1, 20)
{%- endmacro %}
