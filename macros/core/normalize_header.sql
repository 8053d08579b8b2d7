{# Converts a header such as `Flow ID` to flow_id. The Python file reader applies the same conversion. #}
{% macro normalize_header(header) %}
    {{ return(header.replace('\ufeff', '').lower().split() | join('_')) }}
{% endmacro %}
