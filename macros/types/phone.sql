{% macro define_phone_type() %}
    {{ return({'compare': 'compare_phone_cells'}) }}
{% endmacro %}

{# Phone numbers are compared ignoring formatting, and ignoring a country code that only one of them has. #}
{% macro compare_phone_cells(cells, fields) -%}
    {#- E.164 country codes are prefix-free, so at most one alternative matches. A NANP number often lacks the plus sign. -#}
    {%- set country_code_pattern = '^[+](1|7|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|(2[1-689]|3[578]|42|5[09]|6[7-9]|8[0357-9]|9[679])[0-9])' -%}
    with stripped as (
        select
            *
            {%- for side in ('expected', 'actual') %},
            {{ sync_contracts.regex_replace(
                sync_contracts.regex_replace('lower(' ~ side ~ '_text)', 'ext(ension)?|#', 'x'),
                '^tel:|[(]0[)]|[-./(),;:=\u2010-\u2015' ~ sync_contracts.get_invisible_characters() ~ ']', '',
            ) }} as {{ side }}_digits
            {%- endfor %}
        from {{ cells }} as cells
        {{ sync_contracts.render_optimization_fence() }}
    ),

    normalized as (
        select
            *
            {%- for side in ('expected', 'actual') %},
            {{ sync_contracts.regex_replace(side ~ '_digits', '^00', '+') }} as {{ side }}_number,
            {{ sync_contracts.regex_replace(sync_contracts.regex_replace(side ~ '_digits', '^00', '+'), country_code_pattern, '') }} as {{ side }}_national
            {%- endfor %}
        from stripped
        {{ sync_contracts.render_optimization_fence() }}
    )

    {%- set is_equal %}
        expected_number != '' and (
            expected_number = actual_number
            {%- for side, other_side in (('expected', 'actual'), ('actual', 'expected')) %}
            or ({{ side }}_number like '+%' and {{ other_side }}_number not like '+%' and length({{ side }}_national) > 3 and {{ other_side }}_number in (
                {{ side }}_national, '0' || {{ side }}_national, substr({{ side }}_number, 2)
            ))
            or ({{ sync_contracts.matches_regex(other_side ~ '_number', '^[2-9][0-9]{9}(x|$)') }} and {{ side }}_number = '1' || {{ other_side }}_number)
            {%- endfor %}
        )
    {%- endset %}

    select {{ sync_contracts.render_type_columns(
        is_equal=is_equal,
        expected_value='case when ' ~ sync_contracts.matches_regex('expected_number', '^[+]?[0-9]{3}') ~ ' and not '
            ~ sync_contracts.is_rounded_number('expected_text') ~ ' then expected_text end',
        write_error=sync_contracts.get_length_error(fields),
    ) }}
    from normalized
{%- endmacro %}
