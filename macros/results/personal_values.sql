{% macro contains_email(value) -%}
    (position('@' in {{ value }}) > 0 and {{ sync_contracts.matches_regex(value, sync_contracts._get_email_pattern()) }})
{%- endmacro %}

{#
    Replaces `value` with [hidden] if `personal` is true or it contains an email address. Null is preserved,
    because a missing value is often the finding.
#}
{% macro redact_value(value, personal) %}
    {% if value == 'null' %}{{ return(value) }}{% endif %}
    {% set text = sync_contracts.cast_to_string(value) %}
    {% set redacted_sql -%}
        case
            when {{ text }} is null then null
            when {{ 'true' if sync_contracts.get_config_var('hide_values') else personal }} then '[hidden]'
            when {{ sync_contracts.contains_email(text) }} then '[hidden]'
            else {{ text }}
        end
    {%- endset %}
    {{ return(redacted_sql) }}
{% endmacro %}

{# Replaces each email address in the text `value` with [hidden]. #}
{% macro redact_emails(value) %}
    {% if value == 'null' %}{{ return(value) }}{% endif %}
    {% set text = sync_contracts.cast_to_string(value) %}
    {% set redacted_sql -%}
        case
            when position('@' in {{ text }}) > 0
                then {{ sync_contracts.regex_replace(text, sync_contracts._get_email_pattern(), '[hidden]') }}
            else {{ text }}
        end
    {%- endset %}
    {{ return(redacted_sql) }}
{% endmacro %}

{% macro _get_email_pattern() %}
    {{ return('[^@ ,;<>()]+@[^@ ,;<>()"]+[.][^@ ,;<>()".0-9][^@ ,;<>()".]+') }}
{% endmacro %}

{# Returns whether the column `name` suggests personal data. It is the fallback if there is no field map. #}
{% macro is_personal_column_name(name) %}
    {% set words = modules.re.sub('[^a-z]+', ' ', name | lower) %}
    {% set pattern = 'phone|mobile|birth|surname|passport|street|(first|last|middle|full|given|family|contact) ?name|\\b(address|dob|fax|iban|ssn)\\b' %}
    {{ return(modules.re.search(pattern, words) is not none) }}
{% endmacro %}
