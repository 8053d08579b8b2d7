{% macro define_multi_enum_type() %}
    {{ return({'compare': 'compare_multi_enum_cells', 'fast_match': 'is_fast_multi_enum_match', 'configure': 'configure_enum_field'}) }}
{% endmacro %}

{% macro is_fast_allowed_multi_enum(field, text) -%}
    {%- set values = [] -%}
    {%- for value in sync_contracts.get_plain_allowed_values(field) -%}
        {%- do values.append(modules.re.sub('([][\\\\.|?*+(){}^$])', '\\\\\\1', value)) -%}
    {%- endfor -%}
    {{ sync_contracts.matches_regex(text, '^(' ~ values | join('|') ~ ')(;(' ~ values | join('|') ~ '))*$') if values else 'false' }}
{%- endmacro %}

{% macro is_fast_multi_enum_match(field, expected, actual) -%}
    {{ sync_contracts.has_same_members(expected, actual) }}
{%- endmacro %}

{# Lists joined by semicolons are equal if their sets of members are. #}
{% macro compare_multi_enum_cells(cells, fields) -%}
    {%- set cause -%}
        case
            when {{ sync_contracts.normalize_members("translate(expected, ',|' || chr(10), ';;;')") }}
                = {{ sync_contracts.normalize_members("translate(actual, ',|' || chr(10), ';;;')") }} then 'wrong_separator'
            when {{ sync_contracts.normalize_members(sync_contracts.strip_label_punctuation('expected')) }}
                = {{ sync_contracts.normalize_members(sync_contracts.strip_label_punctuation('actual')) }} then 'looks_like_label'
        end
    {%- endset -%}
    {%- set is_null_member = sync_contracts.is_null_marker('_member') ~ ' or ' ~ sync_contracts.is_failed_lookup('_member') -%}
    select {{ sync_contracts.render_type_columns(
        is_equal=sync_contracts.normalize_members('actual') ~ ' in (' ~ sync_contracts.normalize_members('expected') ~ ', '
            ~ sync_contracts.normalize_members('expected', sync_contracts.get_enum_label('_member')) ~ ')',
        cause=cause,
        expected_value='nullif(' ~ sync_contracts.normalize_members('expected', sync_contracts.get_enum_value(fields, '_member')) ~ ", '')",
        actual_value='nullif(' ~ sync_contracts.normalize_members('actual', sync_contracts.get_enum_value(fields, '_member')) ~ ", '')",
        is_unknown_value=sync_contracts.normalize_members('expected', 'case when ' ~ sync_contracts.is_unknown_enum_value('_member') ~ ' then _member end') ~ " != ''",
        write_error='case when allowed_list is null and ' ~ sync_contracts.normalize_members('expected', 'case when ' ~ is_null_member ~ ' then _member end')
            ~ " != '' then 'null_marker' end",
    ) }}
    from {{ sync_contracts.add_enum_attributes(cells, fields) }} as cells
{%- endmacro %}
