{% macro define_url_type() %}
    {{ return({'compare': 'compare_url_cells'}) }}
{% endmacro %}

{# URLs are compared ignoring an HTTP scheme, the letter case of the host, and a trailing slash. #}
{% macro compare_url_cells(cells, fields) -%}
    select {{ sync_contracts.render_type_columns(
        is_equal=sync_contracts._normalize_url('expected_text') ~ ' = ' ~ sync_contracts._normalize_url('actual_text'),
        cause=sync_contracts.get_text_cause(cells, fields),
        expected_value='case when ' ~ sync_contracts.matches_regex('expected_text', '^[^ ]*[^ .][.:][^ .]') ~ ' then expected_text end',
        write_error=sync_contracts.get_length_error(fields),
    ) }}
    from {{ cells }} as cells
{%- endmacro %}

{% macro _normalize_url(text) -%}
    {%- call sync_contracts.let('_address', sync_contracts.regex_replace(text, '^([hH][tT][tT][pP][sS]?:)?//|/+$', '')) -%}
        lower({{ sync_contracts.regex_replace('_address', '[/?#].*', '') }}) || {{ sync_contracts.regex_replace(sync_contracts.regex_replace('_address', '^[^/?#]+', ''), '^/([?#])', '\\1') }}
    {%- endcall -%}
{%- endmacro %}
