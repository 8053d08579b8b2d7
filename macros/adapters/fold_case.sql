{# Lowercases `text` for matching. On Postgres, the C collation is several times faster for ASCII text. #}
{% macro fold_case(text) %}{{ return(adapter.dispatch('fold_case', 'sync_contracts')(text)) }}{% endmacro %}
{% macro default__fold_case(text) %}lower({{ text }}){% endmacro %}
{% macro postgres__fold_case(text) -%}
    case when octet_length({{ text }}) = length({{ text }})
        then lower({{ text }} collate "C") else lower({{ text }} collate "default") collate "C"
    end
{%- endmacro %}
