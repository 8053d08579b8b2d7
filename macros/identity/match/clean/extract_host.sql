{#- Returns the host of `url`, which is a URL or an email address, without a www prefix. -#}
{% macro extract_host(url) -%}
    {{ sync_contracts.regex_replace(url, '^([a-z]+:/+)?([^/@]*@)?(www[0-9]?[.])?|[.]?([/:?#,; ].*)?$', '') }}
{%- endmacro %}
