{# SQL for the lower-case singular of an object name: `Companies` becomes `company`. #}
{% macro normalize_object_name(value) -%}
    {%- set name = 'lower(' ~ value ~ ')' -%}
    case
        when right({{ name }}, 3) = 'ies' then left({{ name }}, length({{ name }}) - 3) || 'y'
        when right({{ name }}, 1) = 's' then left({{ name }}, length({{ name }}) - 1)
        else {{ name }}
    end
{%- endmacro %}
