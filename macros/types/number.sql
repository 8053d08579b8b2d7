{% macro define_number_type() %}
    {{ return({
        'compare': 'compare_number_cells', 'fast_match': 'is_fast_number_match', 'configure': 'configure_number_field',
        'format_kind': 'decimal_mark',
    }) }}
{% endmacro %}

{% macro configure_number_field(field, row) %}
    {% do field.update({
        'scale': none if row.get('scale') is none else row.scale | int,
        'is_percent': (row.get('unit_or_currency') or '') | lower in ('percent', 'percentage', 'per cent', 'pct', '%'),
    }) %}
    {{ return('Its scale is not an integer from 0 to 30.' if 'scale' in row.get('invalid_columns', []) or (field.scale or 0) > 30 else none) }}
{% endmacro %}

{# Accepts plain decimals, but not 1.234, whose point may separate thousands, nor any point that contradicts an option. #}
{% macro is_fast_number_match(field, expected, actual) -%}
    {%- set has_comma_option = field.formats.values() | selectattr('option', 'equalto', ',') | list -%}
    {%- set plain_decimal_pattern = '^-?[0-9]{1,11}$' if has_comma_option else '^-?([0-9]{1,11}([.]([0-9]{1,2}|[0-9]{4,6}))?|(0|[0-9]{4,11})[.][0-9]{3})$' -%}
    {%- set decimal_type = 'decimal(18, ' ~ (6 if field.scale is none else [field.scale, 6] | min) ~ ')' -%}
    case when {{ sync_contracts.matches_regex(expected, plain_decimal_pattern) }} and {{ sync_contracts.matches_regex(actual, plain_decimal_pattern) }}
        then cast({{ expected }} as {{ decimal_type }}) = cast({{ actual }} as {{ decimal_type }})
    end
{%- endmacro %}

{# Numbers are equal as exact decimals, after rounding to the field's scale. Their currencies must agree too. #}
{% macro compare_number_cells(cells, fields) -%}
    {%- set sides = ('expected', 'actual') -%}
    with amounts as (
        select
            *,
            {%- for side in sides %}
            case when {{ sync_contracts.is_cell_of(fields | selectattr('is_percent')) }}
                then {{ sync_contracts.regex_replace(side ~ '_text', '([0-9.,])[ \u00a0\u202f]?%$', '\\1') }} else {{ side }}_text
            end as {{ side }}_amount,
            {{ sync_contracts.get_field_attribute(fields, 'formats.' ~ side ~ '.value') }} as {{ side }}_mark,
            {{ sync_contracts.get_field_attribute(fields, 'formats.' ~ side ~ '.option') }} as {{ side }}_option,
            upper({{ sync_contracts.trim_to_null(side ~ '_unit_cell') }}) as {{ side }}_code,
            {%- endfor %}
            {{ sync_contracts.get_field_attribute(fields, 'scale', 'integer') }} as scale,
            {{ sync_contracts.get_field_attribute(fields, 'currency') }} as currency
        from {{ cells }} as cells
        {{ sync_contracts.render_optimization_fence() }}
    ),

    parsed as (
        select
            *
            {%- for side in sides %},
            case
                {#- The most common format needs no parser. #}
                when coalesce({{ side }}_mark, '.') = '.' and {{ sync_contracts.matches_regex(side ~ '_amount', '^-?[1-9][0-9]{0,14}([.][0-9]?[1-9])?$') }}
                    then {{ side }}_amount
                else {{ sync_contracts.normalize_decimal(side ~ '_amount', side ~ '_mark') }}
            end as {{ side }}_number,
            {{ sync_contracts.depends_on_format('decimal_mark', side ~ '_amount') }} as {{ side }}_is_format_dependent
            {%- endfor %}
        from amounts
        {{ sync_contracts.render_optimization_fence() }}
    ),

    validated as (
        select
            *
            {%- for side in sides %},
            case
                when {{ side }}_is_format_dependent and case
                    when position(',' in {{ side }}_amount) > 0 then {{ side }}_mark is null
                    else {{ sync_contracts.is_cell_of(fields | selectattr('formats.' ~ side ~ '.is_point_ambiguous')) }}
                end then 'ambiguous'
                when {{ side }}_number is null then 'invalid'
                {%- for mark in fields | map(attribute='formats.' ~ side ~ '.option') | select | unique %}
                when {{ side }}_option = '{{ mark }}' and not {{ sync_contracts.is_valid_with_decimal_mark(sync_contracts.strip_amount_formatting(side ~ '_amount'), mark) }} then 'contradiction'
                {%- endfor %}
            end as {{ side }}_parse_error,
            case when {{ side }}_number is not null then {{ sync_contracts.extract_currency_symbol(side ~ '_amount') }} end as {{ side }}_symbol
            {%- endfor %}
        from parsed
        {{ sync_contracts.render_optimization_fence() }}
    ),

    with_currencies as (
        select
            *
            {%- for side in sides %},
            {{ sync_contracts.resolve_currency(side ~ '_symbol', 'coalesce(' ~ side ~ '_code, currency)') }} as {{ side }}_currency
            {%- endfor %}
        from validated
        {{ sync_contracts.render_optimization_fence() }}
    ),

    compared as (
        select
            *,
            coalesce(expected_code, '') != coalesce(actual_code, '')
            or not {{ sync_contracts.is_same_currency('expected_currency', 'actual_currency') }} as has_currency_mismatch
        from with_currencies
        {{ sync_contracts.render_optimization_fence() }}
    )

    select {{ sync_contracts.render_type_columns(
        is_equal=sync_contracts._is_equal_at_scale('expected_number', 'actual_number', fields),
        cause="case when has_currency_mismatch then 'currency' else " ~ sync_contracts._get_number_cause() ~ ' end',
        expected_value='case when expected_parse_error is null then expected_number end',
        actual_value='case when actual_parse_error is null then actual_number end',
        expected_error='expected_parse_error',
        actual_error='actual_parse_error',
        has_unit_mismatch='has_currency_mismatch',
        expected_unit=sync_contracts._get_displayed_currency('expected'),
        actual_unit=sync_contracts._get_displayed_currency('actual'),
        write_error=sync_contracts._get_number_write_error(fields),
    ) }}
    from compared
{%- endmacro %}

{% macro _get_displayed_currency(side) -%}
    case when has_currency_mismatch and coalesce({{ side }}_code, '') != coalesce({{ side }}_symbol, '?')
        then coalesce({{ side }}_code, case when {{ side }}_symbol is null then coalesce(currency, '(no currency)') end)
    end
{%- endmacro %}

{% macro _get_number_write_error(fields) -%}
    case
        when expected_is_format_dependent and {{ sync_contracts.is_cell_of(fields | selectattr('formats.expected.is_uncertain')) }} then 'ambiguous_format'
        {#- No decimal mark is known for a value such as 1.300, and the destination's value is closer to 1300 than to 1.3. #}
        when expected_is_format_dependent and expected_mark is null and length(actual_number) < 40
            and abs(cast(actual_number as {{ sync_contracts.get_float_type() }})) > 32 * abs(cast(expected_number as {{ sync_contracts.get_float_type() }}))
            then 'ambiguous_format'
        when {{ sync_contracts.is_cell_of(fields | selectattr('is_integer')) }} and scale is null and position('.' in expected_number) > 0 then 'invalid_value'
        {#- An amount may change currency only if the flow writes the currency column with it. #}
        when has_currency_mismatch and not ({{ sync_contracts.is_cell_of(fields | selectattr('writes_unit_column')) }} and expected_symbol is null) then 'other_currency'
    end
{%- endmacro %}

{# SQL that is true if two results of normalize_decimal are equal when rounded half away from zero to `scale`. #}
{% macro _is_equal_at_scale(left_number, right_number, fields) -%}
    case
        when {{ left_number }} = {{ right_number }} then true
        {%- if fields | rejectattr('scale', 'none') | list %}
        when scale is not null then {{ sync_contracts._round_to_units(left_number) }} = {{ sync_contracts._round_to_units(right_number) }}
        {%- endif %}
    end
{%- endmacro %}

{# SQL for `number` * 10^scale, rounded to an integer. DuckDB is slow to cast text to wide decimals. #}
{% macro _round_to_units(number) -%}
    {%- set digits = "split_part(replace(" ~ number ~ ", '-', ''), '.', 1) || rpad(split_part(" ~ number ~ ", '.', 2), scale + 1, '0')" -%}
    {%- call sync_contracts.let('_units', digits) -%}
        case
            {%- for max_length, sql_type in ((18, 'bigint'), (37, 'decimal(38, 0)')) %}
            when length(_units) <= {{ max_length }} then {{ sync_contracts.cast_to_string(
                "(cast('0' || left(_units, length(_units) - 1) as " ~ sql_type ~ ") + case when right(_units, 1) >= '5' then 1 else 0 end)"
                ~ " * case when left(" ~ number ~ ", 1) = '-' then -1 else 1 end"
            ) }}
            {%- endfor %}
            else {{ number }}
        end
    {%- endcall -%}
{%- endmacro %}

{# A cause is a heuristic, so floating point is precise enough. #}
{% macro _get_number_cause() -%}
    {%- set expected_float, actual_float = 'cast(expected_number as ' ~ sync_contracts.get_float_type() ~ ')', 'cast(actual_number as ' ~ sync_contracts.get_float_type() ~ ')' -%}
    {%- set expected_scale, actual_scale = "length(split_part(expected_number, '.', 2))", "length(split_part(actual_number, '.', 2))" -%}
    case
        when expected_number is null or actual_number is null or length(expected_number || actual_number) > 80 then null
        when least(abs({{ expected_float }} - 100 * {{ actual_float }}), abs({{ actual_float }} - 100 * {{ expected_float }})) < 1e-12 * abs({{ expected_float }} + {{ actual_float }}) then 'factor_100'
        when {{ expected_scale }} != {{ actual_scale }} and abs({{ expected_float }} - {{ actual_float }}) * power(10, least({{ expected_scale }}, {{ actual_scale }})) < 1 then 'rounding'
    end
{%- endmacro %}
