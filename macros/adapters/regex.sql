{#
    Patterns are Jinja strings, and match anywhere unless anchored. Keep to what RE2, Postgres and
    Java share: [0-9] and not \d, no look-around, no \b.
#}
{% macro matches_regex(value, pattern) %}
    {{ return(adapter.dispatch('matches_regex', 'sync_contracts')(value, sync_contracts.quote_literal(pattern))) }}
{% endmacro %}

{% macro default__matches_regex(value, pattern) %}regexp_matches({{ value }}, {{ pattern }}){% endmacro %}
{% macro postgres__matches_regex(value, pattern) %}(({{ value }}) ~ {{ pattern }}){% endmacro %}
{# Java's $ also matches before a last line end, which would let a guarded cast raise. #}
{% macro spark__matches_regex(value, pattern) -%}
    regexp_like({{ value }}, {{ pattern[:-2] ~ "\\\\z'" if pattern.endswith("$'") else pattern }})
{%- endmacro %}

{# Replaces every match. \1 in the replacement is the first group. #}
{% macro regex_replace(value, pattern, replacement) %}
    {{ return(adapter.dispatch('regex_replace', 'sync_contracts')(value, sync_contracts.quote_literal(pattern), replacement)) }}
{% endmacro %}

{% macro default__regex_replace(value, pattern, replacement) -%}
    regexp_replace({{ value }}, {{ pattern }}, {{ sync_contracts.quote_literal(replacement) }}, 'g')
{%- endmacro %}

{% macro spark__regex_replace(value, pattern, replacement) -%}
    regexp_replace({{ value }}, {{ pattern }}, {{ sync_contracts.quote_literal(replacement.replace('\\', '$')) }})
{%- endmacro %}

{# The first group of the first match; null when there is none or it is empty. #}
{% macro regex_extract(value, pattern) %}
    {{ return(adapter.dispatch('regex_extract', 'sync_contracts')(value, sync_contracts.quote_literal(pattern))) }}
{% endmacro %}

{% macro default__regex_extract(value, pattern) %}nullif(regexp_extract({{ value }}, {{ pattern }}, 1), ''){% endmacro %}
{% macro postgres__regex_extract(value, pattern) %}nullif(substring({{ value }} from {{ pattern }}), ''){% endmacro %}
