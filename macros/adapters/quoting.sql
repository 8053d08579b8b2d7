{# Returns `value` as an escaped SQL string literal. #}
{% macro quote_literal(value) %}
    {% if value is none %}{{ return(sync_contracts.cast_to_string('null')) }}{% endif %}
    {{ return(adapter.dispatch('quote_literal', 'sync_contracts')(value | string)) }}
{% endmacro %}

{% macro default__quote_literal(value) %}
    {{ return("'" ~ value.replace("'", "''") ~ "'") }}
{% endmacro %}

{# Spark reads backslash escapes, and expands ${...} even inside a string. #}
{% macro spark__quote_literal(value) %}
    {{ return("'" ~ value.replace('\\', '\\\\').replace("'", "\\'").replace('\n', '\\n').replace('${', '$\\u007b') ~ "'") }}
{% endmacro %}

{# Returns `name` as an escaped identifier. adapter.quote does not escape. #}
{% macro quote_identifier(name) %}
    {% set quote_character = adapter.quote('')[0] %}
    {{ return(quote_character ~ name.replace(quote_character, quote_character ~ quote_character) ~ quote_character) }}
{% endmacro %}
