{#- Returns `domain` without subdomain, suffix and hyphens: acme for both shop.acme.com and acme.co.uk. -#}
{% macro extract_domain_label(domain) -%}
    {%- set suffix_pattern = '([.](co|com|org|net|ac|gov|edu|or|ne))?[.][^.]+$' -%}
    {{ sync_contracts.regex_replace(sync_contracts.regex_replace(domain, suffix_pattern, ''), '^.*[.]|-', '') }}
{%- endmacro %}
