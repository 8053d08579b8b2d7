{# Raises a one-line error. The command recognizes the message by its prefix. #}
{% macro raise_error(message) %}
    {{ exceptions.raise_compiler_error('sync_contracts: ' ~ message) }}
{% endmacro %}
