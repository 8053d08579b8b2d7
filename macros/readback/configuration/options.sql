{# Returns the option `name` as its user writes it: a flag of the command, or an argument of the macro. #}
{% macro format_option_name(name) %}
    {{ return('--' ~ name.replace('_', '-') if sync_contracts.get_config_var('parts') else name) }}
{% endmacro %}

{# Returns a list of names from a list, or from one text of names joined by commas. #}
{% macro parse_name_list(value) %}
    {% set names = value.split(',') if value is string else value or [] %}
    {{ return(names | map('trim') | select | list) }}
{% endmacro %}

{# Returns an option's value as SQL of type text. {'sql': ...} gives an expression. #}
{% macro render_option_value(value) %}
    {{ return(sync_contracts.cast_to_string(value['sql']) if value is mapping else sync_contracts.quote_literal(value)) }}
{% endmacro %}

{% macro validate_choice(name, value, choices) %}
    {% if value and value | lower not in choices %}
        {{ sync_contracts.raise_error(sync_contracts.format_option_name(name) ~ " must be '" ~ choices | join("' or '") ~ "'.") }}
    {% endif %}
{% endmacro %}

{% macro validate_dependency(name, value, required_name, required_value) %}
    {% if value and not required_value %}
        {{ sync_contracts.raise_error(sync_contracts.format_option_name(name) ~ ' needs ' ~ sync_contracts.format_option_name(required_name) ~ ' too.') }}
    {% endif %}
{% endmacro %}

{# Returns `scope` ('column=value', or a mapping) as pairs of a destination column and SQL for its value. #}
{% macro parse_scope(scope, destination) %}
    {% if scope is string %}
        {% if '=' not in scope %}{{ sync_contracts.raise_error(sync_contracts.format_option_name('scope') ~ ' must be COLUMN=VALUE.') }}{% endif %}
        {% set scope = {scope.split('=', 1)[0]: scope.split('=', 1)[1].strip().strip("'")} %}
    {% endif %}
    {% set pairs = [] %}
    {% for name, value in (scope or {}).items() %}
        {% do pairs.append((sync_contracts.require_input_column(destination, name, 'the scope'), sync_contracts.render_option_value(value))) %}
    {% endfor %}
    {{ return(pairs) }}
{% endmacro %}
