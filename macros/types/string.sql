{% macro define_string_type() %}
    {{ return({'compare': 'compare_string_cells', 'fast_match': 'is_fast_string_match'}) }}
{% endmacro %}

{% macro is_fast_string_match(field, expected, actual) -%}
    trim({{ expected }}) = trim({{ actual }})
{%- endmacro %}

{# Strings are compared ignoring leading and trailing whitespace and the line ending style. #}
{% macro compare_string_cells(cells, fields) -%}
    select {{ sync_contracts.render_type_columns(
        is_equal=sync_contracts._normalize_line_ends('expected_text') ~ ' = ' ~ sync_contracts._normalize_line_ends('actual_text'),
        cause=sync_contracts.get_text_cause(cells, fields),
        write_error=sync_contracts.get_length_error(fields),
    ) }}
    from {{ cells }} as cells
{%- endmacro %}

{# SQL for the write_error of a text that exceeds its field's max_length. #}
{% macro get_length_error(fields) -%}
    case when length(expected_text) > {{ sync_contracts.get_field_attribute(fields, 'max_length', 'integer') }} then 'too_long' end
{%- endmacro %}

{# SQL for the likely cause of a difference between two texts. The parsers are long, so they are rendered only if a cell needs them. #}
{% macro get_text_cause(cells, fields) -%}
    {%- set entity_pattern = '&(#x?[0-9a-fA-F]+|[a-zA-Z]+);(amp;)*' -%}
    {%- set number_pattern, date_pattern = '^[^a-z]*[0-9][^a-df-z]*$', '[0-9]{4}' -%}
    {#- A cheap test that rules out the causes which change no letter or digit. #}
    {%- set differs_at_an_end -%}
        (
            {%- for function in ('left', 'right') %}
            {%- set expected, actual = function ~ '(expected_text, 1)', function ~ '(actual_text, 1)' %}
            {{ 'or' if not loop.first }} ({{ expected }} != {{ actual }} and {{ sync_contracts.matches_regex(expected ~ ' || ' ~ actual, '^[0-9A-Za-z]{2}$') }})
            {%- endfor %}
        )
    {%- endset -%}
    case
        when expected_text is null or actual_text is null or expected = actual then null
        {%- if sync_contracts.has_rows(cells, 'expected != actual and ' ~ sync_contracts._matches_both_texts(number_pattern)) %}
        when {{ sync_contracts._matches_both_texts(number_pattern) }}
            and {{ sync_contracts.normalize_decimal('expected_text', "'.'") }} = {{ sync_contracts.normalize_decimal('actual_text', "'.'") }} then 'spelling'
        {%- endif %}
        {%- if sync_contracts.has_rows(cells, 'expected != actual and ' ~ sync_contracts._matches_both_texts(date_pattern)) %}
        when {{ sync_contracts._matches_both_texts(date_pattern) }}
            and {{ sync_contracts.parse_timestamp('expected_text') }} = {{ sync_contracts.parse_timestamp('actual_text') }} then 'spelling'
        {%- endif %}
        when not {{ differs_at_an_end }} and {{ sync_contracts._is_equal_after_replacing('[' ~ sync_contracts.get_invisible_characters() ~ ']+', '') }} then 'whitespace'
        when {{ sync_contracts.matches_regex('expected_text || actual_text', entity_pattern) }}
            and {{ sync_contracts._is_equal_after_replacing('(' ~ entity_pattern ~ '|[&<>"\']|[^ -~])+', '?') }} then 'html_escaping'
        {#- UTF-8 read as Windows-1252 yields a letter in this range, followed by another non-ASCII character. #}
        when {{ sync_contracts.matches_regex('expected_text || actual_text', '[?\ufffd]|[\u00c2-\u00f4][^ -~]') }}
            and {{ sync_contracts._is_equal_after_replacing('([^ -~]|[?])+', '?') }} then 'encoding'
        when length(actual_text) < length(expected_text) and actual_text = {{ sync_contracts.trim_text(
            'left(expected_text, coalesce(' ~ sync_contracts.get_field_attribute(fields, 'max_length', 'integer') ~ ', length(actual_text)))'
        ) }} then 'truncated'
        when not {{ differs_at_an_end }} and not ({{ sync_contracts._matches_both_texts('^[-+]?[0-9.,]+$') }})
            and {{ sync_contracts._is_equal_after_replacing('[ -/:-@\\[-`{-~]+', '') }} then 'formatting'
    end
{%- endmacro %}

{% macro _matches_both_texts(pattern) -%}
    {{ sync_contracts.matches_regex('expected_text', pattern) }} and {{ sync_contracts.matches_regex('actual_text', pattern) }}
{%- endmacro %}

{% macro _is_equal_after_replacing(pattern, replacement) -%}
    {{ sync_contracts.regex_replace('expected_text', pattern, replacement) }} = {{ sync_contracts.regex_replace('actual_text', pattern, replacement) }}
{%- endmacro %}

{% macro _normalize_line_ends(text) -%}
    replace(replace({{ text }}, chr(13) || chr(10), chr(10)), chr(13), chr(10))
{%- endmacro %}
