{#
    SQL for a personal key as the crosswalk stores it: a keyed hash of `md5:` and the MD5 of its lower-case
    text. Format 1 stored that inner value, so it is migrated by hashing it. A stored hash is unchanged.
#}
{% macro hash_source_id(source_id, secret) -%}
    {%- set inner = 'case when ' ~ sync_contracts.is_hashed_source_id(source_id, 'md5') ~ ' then ' ~ source_id ~ " else 'md5:' || md5(lower(" ~ source_id ~ ')) end' -%}
    case when {{ sync_contracts.is_hashed_source_id(source_id, 'hash') }} then {{ source_id }} else 'hash:' || {{ sync_contracts.compute_keyed_hash(inner, secret) }} end
{%- endmacro %}

{# SQL that is true for a hash with the prefix `hash` (format 2), `md5` (format 1), or by default either. #}
{% macro is_hashed_source_id(source_id, prefix=none) -%}
    ({% for name in [prefix] if prefix %}{{ source_id }} like '{{ name }}:{{ '_' * 32 }}'
    {%- else %}{{ sync_contracts.is_hashed_source_id(source_id, 'hash') }} or {{ sync_contracts.is_hashed_source_id(source_id, 'md5') }}{% endfor %})
{%- endmacro %}

{# SQL for a value that identifies `secret` without revealing it. #}
{% macro compute_secret_fingerprint(secret) -%}
    substr({{ sync_contracts.compute_keyed_hash("'fingerprint'", secret) }}, 1, 16)
{%- endmacro %}

{# Raises if the secret is not persisted after this run, because every tombstone hashed with it would be lost. The commands set the var. #}
{% macro require_durable_secret() %}
    {% if sync_contracts.get_config_var('hash_secret_error') %}{{ sync_contracts.raise_error(sync_contracts.get_config_var('hash_secret_error')) }}{% endif %}
{% endmacro %}

{# Raises if `relation` has keys that were hashed with another secret. `label` names it in the message. #}
{% macro raise_if_secret_differs(relation, label) %}
    {% if sync_contracts.has_rows(relation, sync_contracts.is_hashed_source_id('source_id')) %}
        {% do sync_contracts.require_durable_secret() %}
        {% set fingerprint = sync_contracts.compute_secret_fingerprint(sync_contracts.get_hash_secret(is_dependency=false)) %}
        {% if sync_contracts.has_rows(relation, sync_contracts.is_hashed_source_id('source_id', 'hash') ~ " and coalesce(secret_fingerprint, '') != " ~ fingerprint) %}
            {{ sync_contracts.raise_error(
                label ~ ' has personal keys that were hashed with another secret, so its tombstones would not match. Use the original secret: '
                ~ 'SYNC_CONTRACTS_HASH_KEY for the command, or the row of sync_store__hash_key in a warehouse.'
            ) }}
        {% endif %}
    {% endif %}
{% endmacro %}
