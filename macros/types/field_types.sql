{#
    A field type is one file in this directory, with a macro `define_<type>_type` that returns:

    compare      the name of a macro (cells, fields) that selects type_columns from `cells`
    fast_match   optional: the name of a macro (field, expected, actual) that returns a cheap test of two
                 different texts. It may miss equal values, and must never accept unequal ones
    configure    optional: the name of a macro (field, row) that adds settings from the field map's
                 `row` to `field`. It returns a message if they are invalid
    format_kind  optional: 'date_order' or 'decimal_mark', if a text can be ambiguous
    is_exact     optional: true if outer whitespace is significant
#}
{% macro get_field_type(name) %}
    {{ return(sync_contracts['define_' ~ name ~ '_type']()) }}
{% endmacro %}

{% macro list_field_types() %}
    {% set names = [] %}
    {% for name in (sync_contracts if execute else []) if name.startswith('define_') and name.endswith('_type') %}
        {% do names.append(name[7:-5]) %}
    {% endfor %}
    {{ return(names | sort) }}
{% endmacro %}

{#
    The select list of a `compare` macro. `cells` has expected and actual as written, and expected_text
    and actual_text trimmed, or null if blank. Each argument is SQL:

    is_equal                        whether two valid values are equal
    cause                           the likely reason why they are not
    expected_value, actual_value    the value in the format of the vendors' APIs; null if it is invalid
    expected_error, actual_error    'invalid', 'ambiguous', 'contradiction' (of a format option), or null
    is_unknown_value                whether the expected value is outside allowed_values
    has_unit_mismatch               whether the values are in different units, regardless of their text
    expected_unit, actual_unit      a unit that a finding adds to the value
    write_error                     the plan's exception reason, if the expected value must not be written
#}
{% macro render_type_columns(is_equal) -%}
    key, destination_key, record_id, position, expected, actual, expected_text, actual_text,
    baseline_value, has_baseline_row, parent_count, is_pending,
    {%- for name, default in {
        'cause': 'null', 'expected_value': 'expected_text', 'actual_value': 'case when actual_text is not null then actual end',
        'expected_error': 'null', 'actual_error': 'null', 'expected_unit': 'null', 'actual_unit': 'null', 'write_error': 'null',
    }.items() %}
    {{ sync_contracts.cast_to_string(kwargs.get(name, default)) }} as {{ name }},
    {%- endfor %}
    {{ kwargs.get('is_unknown_value', 'false') }} as is_unknown_value,
    {{ kwargs.get('has_unit_mismatch', 'false') }} as has_unit_mismatch,
    {{ is_equal }} as is_equal
{%- endmacro %}

{# SQL for one attribute of the cell's field, selected by `position`. `sql_type` is text by default. #}
{% macro get_field_attribute(fields, attribute, sql_type=none) %}
    {% set positions_by_value = {} %}
    {% for value in fields | map(attribute=attribute) %}
        {% set is_null = value is undefined or value is none %}
        {% set sql = 'null' if is_null else value | lower if sql_type else sync_contracts.quote_literal(value) %}
        {% do positions_by_value.setdefault(sql, []).append(fields[loop.index0].position) %}
    {% endfor %}
    {% set branches = [] %}
    {% for sql, positions in positions_by_value.items() %}
        {% do branches.append('when position in (' ~ positions | join(', ') ~ ') then ' ~ sql) %}
    {% endfor %}
    {% set sql = 'case ' ~ branches | join(' ') ~ ' end' if branches | length > 1 else positions_by_value | first | default('null') %}
    {{ return('cast(' ~ sql ~ ' as ' ~ (sql_type or sync_contracts.get_string_type()) ~ ')') }}
{% endmacro %}

{# SQL that is true for a cell of one of `fields`. #}
{% macro is_cell_of(fields) -%}
    position in (0{% for field in fields %}, {{ field.position }}{% endfor %})
{%- endmacro %}
