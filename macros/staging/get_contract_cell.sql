{#
    Returns an aggregate that pivots `column` out of a row's cells. `value_format` is text, boolean, integer,
    number, or written for the raw text.
#}
{% macro get_contract_cell(column, value_format='text') %}
    {% set source_column = 'cell' if value_format == 'written' else 'cell_value' %}
    {% set text = "max(case when column_name = '" ~ column ~ "' then " ~ source_column ~ ' end)' %}
    {{ return({
        'text': text,
        'written': text,
        'boolean': '(' ~ text ~ " = 'yes')",
        'integer': 'cast(' ~ text ~ ' as integer)',
        'number': 'cast(' ~ text ~ ' as ' ~ sync_contracts.get_float_type() ~ ')',
    }[value_format]) }}
{% endmacro %}
