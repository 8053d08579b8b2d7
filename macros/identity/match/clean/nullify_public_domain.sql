{#- Returns `domain`, or null if it is malformed, a placeholder or a public provider. -#}
{% macro nullify_public_domain(domain) -%}
    {%- set excluded_domains = sync_contracts.read_word_list('public_domains')
        + sync_contracts.read_word_list('placeholder_domains') -%}
    {%- set providers = sync_contracts.read_word_list('free_mail_providers') | join('|') -%}
    case
        when {{ domain }} not like '%_._%' then null
        when {{ domain }} in {{ sync_contracts.render_word_list(excluded_domains) }} then null
        when not {{ sync_contracts.matches_regex(domain, '^(' ~ providers ~ ')([.]com?)?[.][a-z]{2,3}$') }}
            then {{ domain }}
    end
{%- endmacro %}
