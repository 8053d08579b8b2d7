{#
    Sets each field's date order or decimal mark, for each side, from the values of that side's input.
    An input is scanned only if a cell depends on the result. Returns true if the expected state and the
    destination read one text as two values, so that the fast path has to be run again.

    `field.formats[side]` has:
    option              the format that an option gives, which outranks all evidence
    value               the format to use, or none
    is_point_ambiguous  whether the point in 15.000 may separate thousands
    is_uncertain        whether the evidence is too weak for a plan to write a value that depends on it
#}
{% macro detect_formats(pipeline) %}
    {% if pipeline.get('has_detected_formats') %}{{ return(false) }}{% endif %}
    {% do pipeline.update({'has_detected_formats': true}) %}
    {% set conflicts = [] %}
    {% for kind in ('date_order', 'decimal_mark') %}
        {% set fields = (pipeline.fields + pipeline.watched) | selectattr('format_kind', 'equalto', kind) | list %}
        {% if fields and sync_contracts._needs_format_evidence(pipeline, kind, fields) %}
            {% for table_name in ('expected', 'destination', 'baseline') if pipeline[table_name] %}
                {% do sync_contracts._apply_format_evidence(pipeline, kind, fields, table_name) %}
            {% endfor %}
            {% for field in fields if field.is_owned and not field.get('has_format_conflict') and sync_contracts.has_format_conflict(field) %}
                {% do field.update({'has_format_conflict': true}) %}
                {% do conflicts.append(field) %}
            {% endfor %}
        {% endif %}
    {% endfor %}
    {{ return(conflicts | length > 0) }}
{% endmacro %}

{# Returns whether the two sides of `field` have known and different formats, and may each hold a text that depends on them. #}
{% macro has_format_conflict(field) %}
    {% set expected, actual = field.formats.expected, field.formats.actual %}
    {{ return(
        expected.value and actual.value and expected.value != actual.value
        and expected.get('has_dependent_values', true) and actual.get('has_dependent_values', true)
    ) }}
{% endmacro %}

{# Differing formats make valid values differ as text, so the evidence of a conflict is always among the cells. #}
{% macro _needs_format_evidence(pipeline, kind, fields) %}
    {% set first, second = sync_contracts.get_format_values(kind) %}
    {% set conditions = [sync_contracts.depends_on_format(kind, 'expected_text'), sync_contracts.depends_on_format(kind, 'actual_text')] %}
    {% for side in ('expected_text', 'actual_text') %}
        {% do conditions.append(sync_contracts.proves_format(second, side) if kind == 'decimal_mark' else sync_contracts.matches_regex(side, '^[0-9]{1,2}[-/. ]')) %}
    {% endfor %}
    {{ return(sync_contracts.has_rows(pipeline.stages.cells, sync_contracts.is_cell_of(fields) ~ ' and (' ~ conditions | join(' or ') ~ ')')) }}
{% endmacro %}

{% macro _apply_format_evidence(pipeline, kind, all_fields, table_name) %}
    {% set side = 'actual' if table_name == 'destination' else 'expected' %}
    {% set fields = [] %}
    {% for field in all_fields if field.get(table_name) and field.formats[side].is_text and not (table_name == 'baseline' and field.is_owned) %}
        {% do fields.append(field) %}
    {% endfor %}
    {% if not fields or (fields[0].formats[side].option and not pipeline.is_plan and kind == 'date_order') %}{{ return(none) }}{% endif %}

    {% set first, second = sync_contracts.get_format_values(kind) %}
    {% set evidence = sync_contracts._count_format_evidence(pipeline, kind, fields, table_name) %}
    {% set file = {first: evidence | sum(attribute=0), second: evidence | sum(attribute=1)} %}
    {% set file_formats = [first, second] | select('in', dict(file.items() | selectattr(1))) | list %}
    {% for field in fields %}
        {% set format, counts = field.formats[side], evidence[loop.index0] %}
        {% set column_formats = ([first] if counts[0] else []) + ([second] if counts[1] else []) %}
        {% if format.option %}
            {% set opposing_count = file[first if format.option == second else second] %}
            {% do format.update({'is_uncertain': opposing_count > 1 and opposing_count * 10 >= counts[2]}) %}
        {% else %}
            {% set candidates = column_formats or file_formats %}
            {% set value = candidates[0] if candidates | length == 1 else none %}
            {% do format.update({
                'value': value,
                'is_uncertain': value and file[value] * 10 < counts[2],
                'is_point_ambiguous': value != ',' and (',' in file_formats or (not value and field.get('is_integer'))),
            }) %}
        {% endif %}
        {% do format.update({'has_dependent_values': counts[2] > 0}) %}
    {% endfor %}
{% endmacro %}

{#
    Returns three counts for each field: its values that prove the first format, the second, and that
    depend on the format. A last entry counts the decimal marks of the input's other numeric columns.
#}
{% macro _count_format_evidence(pipeline, kind, fields, table_name) %}
    {% set table, formats = pipeline[table_name], sync_contracts.get_format_values(kind) %}
    {% set other_columns = sync_contracts._get_unmapped_text_columns(pipeline, table_name) if kind == 'decimal_mark' else [] %}
    {% set query %}
        select
            {%- for field in fields %}
            {%- set text = sync_contracts.cast_column_to_string(field[table_name]) %}
            concat_ws(
                ' ',
                {%- for format in formats %} count(case when {{ sync_contracts.proves_format(format, text) }} then 1 end),{% endfor %}
                count(case when {{ sync_contracts.depends_on_format(kind, text) }} then 1 end)
            ) as field_{{ loop.index }},
            {%- endfor %}
            concat_ws(' '
                {%- for format in formats %}, 0
                    {%- for column in other_columns %}
                    + case when count(case when {{ sync_contracts.is_nonblank(column.sql) }} and not {{ sync_contracts.is_amount(column.sql) }} then 1 end) = 0
                        then count(case when {{ sync_contracts.proves_format(format, column.sql) }} then 1 end) else 0
                    end
                    {%- endfor %}
                {%- endfor %}
            ) as other_columns
        from {{ table.relation }}
    {% endset %}
    {% set evidence = [] %}
    {% for text in run_query(query).rows[0] %}{% do evidence.append(text.split() | map('int') | list) %}{% endfor %}
    {{ return(evidence) }}
{% endmacro %}

{# Returns the text columns whose type the field map does not rule out as numeric, and that have a point or a comma in a number. #}
{% macro _get_unmapped_text_columns(pipeline, table_name) %}
    {% set table = pipeline[table_name] %}
    {% set used_names = [table.key, table.get('id')] | select | map(attribute='name') | list %}
    {% for field in pipeline.fields + pipeline.watched if field.get(table_name) and (field.is_mapped or field.format_kind) %}
        {% do used_names.append(field[table_name].name) %}
    {% endfor %}
    {% set candidates = [] %}
    {% for name in sync_contracts.list_readable_columns(table) if name not in used_names and not sync_contracts.is_system_column(name) %}
        {% set column = sync_contracts.get_table_column(table, name) %}
        {% if column.family == 'text' %}{% do candidates.append(column) %}{% endif %}
    {% endfor %}
    {% set columns = [] %}
    {% for batch in candidates | batch(500) %}
        {% set query %}
            select
                {%- for column in batch %}
                count(case when {{ sync_contracts.matches_regex(column.sql, '^[^a-z]{0,5}[0-9][0-9 ]*[.,][0-9]') }} then 1 end) as count_{{ loop.index }}{{ ',' if not loop.last }}
                {%- endfor %}
            from {{ table.relation }}
        {% endset %}
        {% for count in run_query(query).rows[0] %}{% if count %}{% do columns.append(batch[loop.index0]) %}{% endif %}{% endfor %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}
