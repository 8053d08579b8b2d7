{% macro define_enum_type() %}
    {{ return({
        'compare': 'compare_enum_cells', 'fast_match': 'is_fast_enum_match', 'configure': 'configure_enum_field', 'is_exact': true,
    }) }}
{% endmacro %}

{# `is_allowed_macro` names a cheap predicate for a string with only allowed values. Any other string bypasses the fast path. #}
{% macro configure_enum_field(field, row) %}
    {% set labels, label_parts = {}, [] %}
    {% for part in (row.get('value_labels') or '').split('|') if '=' in part %}
        {% set value, label = part.split('=', 1) | map('trim') | list %}
        {% do labels.update({value: label}) %}
        {% do label_parts.append('|' ~ value ~ '=' ~ label) %}
    {% endfor %}
    {% set is_restricted = field.allowed and field.is_owned %}
    {% do field.update({
        'labels': labels,
        'label_list': label_parts | join or none,
        'allowed_list': '|' ~ field.allowed | join('|') | lower ~ '|' if is_restricted else none,
        'is_allowed_macro': 'is_fast_allowed_' ~ field.type if is_restricted else none,
    }) %}
    {{ return(none) }}
{% endmacro %}

{% macro is_fast_allowed_enum(field, text) -%}
    {{ sync_contracts.is_one_of(text, sync_contracts.get_plain_allowed_values(field) or ['']) }}
{%- endmacro %}

{# Returns the allowed values that cannot be a spreadsheet error or the clear marker. #}
{% macro get_plain_allowed_values(field) %}
    {% set values = [] %}
    {% for value in field.allowed if value[0] not in '#[' %}{% do values.append(value) %}{% endfor %}
    {{ return(values) }}
{% endmacro %}

{% macro is_fast_enum_match(field, expected, actual) -%}
    {%- if field.labels -%}
        case {{ expected }}
            {%- for value, label in field.labels.items() %}
            when {{ sync_contracts.quote_literal(value) }} then {{ sync_contracts.quote_literal(label) }}
            {%- endfor %}
        end = {{ actual }}
    {%- else -%}
        false
    {%- endif -%}
{%- endmacro %}

{# Enum values are equal if their texts are, or if the destination shows the value's label. A baseline may also contain labels. #}
{% macro compare_enum_cells(cells, fields) -%}
    select {{ sync_contracts.render_type_columns(
        is_equal=sync_contracts.get_enum_label('expected') ~ ' = actual or (not ' ~ sync_contracts.is_cell_of(fields | selectattr('is_owned'))
            ~ ' and ' ~ sync_contracts.get_enum_label('actual') ~ ' = expected)',
        cause='case when expected_text != actual_text and ' ~ sync_contracts.strip_label_punctuation('expected') ~ ' = '
            ~ sync_contracts.strip_label_punctuation('actual') ~ " then 'looks_like_label' end",
        expected_value=sync_contracts.get_enum_value(fields, 'expected_text'),
        actual_value=sync_contracts.get_enum_value(fields, 'actual_text'),
        is_unknown_value=sync_contracts.is_unknown_enum_value('expected_text'),
    ) }}
    from {{ sync_contracts.add_enum_attributes(cells, fields) }} as cells
{%- endmacro %}

{# A subquery of `cells` with the columns label_list and allowed_list, which the macros below read. #}
{% macro add_enum_attributes(cells, fields) -%}
    (
        select
            *,
            {{ sync_contracts.get_field_attribute(fields, 'label_list') }} as label_list,
            {{ sync_contracts.get_field_attribute(fields, 'allowed_list') }} as allowed_list
        from {{ cells }} as cells
    )
{%- endmacro %}

{# SQL for the label of `value`, or `value` itself if it has none. #}
{% macro get_enum_label(value) -%}
    {%- set label_start = "nullif(position(lower('|' || " ~ value ~ " || '=') in lower(label_list)), 0)" -%}
    coalesce(split_part(substr(label_list, {{ label_start }} + length({{ value }}) + 2), '|', 1), {{ value }})
{%- endmacro %}

{# SQL for the internal value of `text`. An export may show a label and a source may change letter case, and an API accepts neither. #}
{% macro get_enum_value(fields, text) -%}
    case
        when {{ text }} is null then null
        {%- for field in fields if field.allowed or field.labels %}
        when position = {{ field.position }} then case
            when {{ sync_contracts.is_one_of(text, field.allowed + field.labels | list) }} then {{ text }}
            {%- for value, label in field.labels.items() %}
            when {{ text }} = {{ sync_contracts.quote_literal(label) }} then {{ sync_contracts.quote_literal(value) }}
            {%- endfor %}
            {%- for value in field.allowed %}
            when lower({{ text }}) = lower({{ sync_contracts.quote_literal(value) }}) then {{ sync_contracts.quote_literal(value) }}
            {%- endfor %}
            else {{ text }}
        end
        {%- endfor %}
        else {{ text }}
    end
{%- endmacro %}

{% macro is_unknown_enum_value(value) -%}
    (allowed_list is not null and (position('|' in {{ value }}) > 0 or position('|' || lower({{ value }}) || '|' in allowed_list) = 0))
{%- endmacro %}

{% macro strip_label_punctuation(text) -%}
    translate(lower({{ text }}), ' _-/&()', '')
{%- endmacro %}
