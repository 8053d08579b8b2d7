{# SQL that is true if `value` is an item of the semicolon-delimited `list`, ignoring case and spaces around delimiters. #}
{% macro is_in_list(value, list) -%}
    coalesce(position(
        ';' || lower({{ value }}) || ';' in ';' || {{ sync_contracts.regex_replace('lower(' ~ list ~ ')', ' *; *', ';') }} || ';'
    ) > 0, false)
{%- endmacro %}
