{# True if `id_value` can uniquely identify a record. Names, domains, email addresses and placeholders cannot. #}
{% macro is_stable_id(id_type, id_value) -%}
    {%- set stripped_value = sync_contracts.regex_replace('lower(' ~ id_value ~ ')', '[- _./#?*()<>\\[\\]:;,"+=!]', '') -%}
    not {{ sync_contracts.matches_regex(id_type, '(name|domain|website|url|e.?mail|phone)s?$') }}
    and {{ sync_contracts.nullify_placeholder(id_type) }} is not null
    and not {{ sync_contracts.contains_email(id_value) }}
    and not {{ sync_contracts.is_rounded_number(id_value) }}
    and not {{ sync_contracts.is_failed_lookup(id_value) }}
    and not {{ sync_contracts.is_null_like(id_value) }}
    {#- Excludes digit-free phrases and serialization artifacts, such as (No value), [object Object] and {{id}}. #}
    and not {{ sync_contracts.matches_regex(id_value, '^[^0-9]*[ #$%?*(){}<>\\[\\]\\\\][^0-9]*$') }}
    and not {{ sync_contracts.matches_regex('lower(' ~ id_value ~ ')', '^(https?://)?([a-z0-9-]+[.])+[a-z]{2,}(/[^0-9]*)?$|^-1$') }}
    and {{ sync_contracts.nullify_placeholder(stripped_value) }} is not null
    and not {{ sync_contracts.matches_regex(
        stripped_value,
        '^([a-z]{0,3}0+|x+|1{4,}|9{3,}|0?123456789?0?|nan|undefined|missing|pending|todo|default|dummy|placeholder|blank|empty|temp|new|no|yes|true|false|ref|value|error|notset|notfound|noid'
        ~ '|(tax|vat)?exempt|(not|un)(registered|assigned|specified)|notrequired|unset|unavailable|no(value|data|vat)'
        ~ '|invalid|void|various|other|private|confidential|withheld)$'
    ) }}
{%- endmacro %}
