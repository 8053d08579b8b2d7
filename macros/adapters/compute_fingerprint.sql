{# Returns a 64-bit hash of `value`, to compare values within one run without storing them. #}
{% macro compute_fingerprint(value) %}{{ return(adapter.dispatch('compute_fingerprint', 'sync_contracts')(value)) }}{% endmacro %}
{% macro default__compute_fingerprint(value) %}hashtextextended({{ value }}, 0){% endmacro %}
{% macro duckdb__compute_fingerprint(value) %}hash({{ value }}){% endmacro %}
{% macro spark__compute_fingerprint(value) %}xxhash64({{ value }}){% endmacro %}
