{% macro define_datetime_type() %}
    {{ return({
        'compare': 'compare_datetime_cells', 'fast_match': 'is_fast_datetime_match', 'configure': 'configure_datetime_field',
        'format_kind': 'date_order',
    }) }}
{% endmacro %}

{% macro configure_datetime_field(field, row) %}
    {% do field.update({'zone': sync_contracts.parse_time_zone(row.get('unit_or_currency') or 'UTC')}) %}
    {{ return(none if field.zone else 'Its unit_or_currency, ' ~ row.unit_or_currency ~ ', is not a time zone. Use an IANA name such as Europe/Berlin, or an offset such as +05:30.') }}
{% endmacro %}

{% macro is_fast_datetime_match(field, expected, actual) -%}
    {%- set zone = sync_contracts.quote_time_zone(field.zone) -%}
    {%- set is_utc = not (zone.name or zone.offset_seconds) -%}
    {%- set local_times = [] -%}
    {%- for text in (expected, actual) -%}
        {%- set converted -%}
            {%- if is_utc -%}
                {{ sync_contracts.try_cast_utc_timestamp(text) }}
            {%- else -%}
                {%- call sync_contracts.let('_instant', sync_contracts.try_cast_utc_timestamp(text)) -%}
                    case
                        when {{ "_instant = date_trunc('day', _instant)" if field.is_date else 'false' }} then _instant
                        else {{ sync_contracts.to_local_time('_instant', zone) }}
                    end
                {%- endcall -%}
            {%- endif -%}
        {%- endset -%}
        {%- set local_time = 'coalesce(' ~ sync_contracts.try_cast_local_timestamp(text) ~ ', ' ~ converted ~ ')' -%}
        {%- do local_times.append('cast(' ~ local_time ~ ' as date)' if field.is_date else local_time) -%}
    {%- endfor -%}
    {%- if is_utc or field.is_date -%}
        {{ local_times | join(' = ') }}
    {%- else -%}
        coalesce({{ sync_contracts.try_cast_utc_timestamp(expected) }} = {{ sync_contracts.try_cast_utc_timestamp(actual) }}, {{ local_times | join(' = ') }})
    {%- endif -%}
{%- endmacro %}

{#
    Datetimes are equal as instants, truncated to the precision of the less precise text. Unless both
    have an offset they are compared in local time, so both interpretations of a repeated DST hour match.
#}
{% macro compare_datetime_cells(cells, fields) -%}
    {%- set sides = (('expected', 'actual'), ('actual', 'expected')) -%}
    {%- set zone = {
        'name': 'zone_name' if fields | rejectattr('zone.name', 'equalto', 'UTC') | list else none,
        'offset_seconds': 'zone_offset' if fields | selectattr('zone.offset_seconds') | list else none,
    } -%}
    {%- set iso_pattern = '^' ~ sync_contracts.get_valid_date_pattern() ~ '([T ]' ~ sync_contracts.get_valid_time_pattern() ~ 'Z?)?$' -%}
    with formatted as (
        select
            *,
            {%- for side, _ in sides %}
            {{ sync_contracts.get_field_attribute(fields, 'formats.' ~ side ~ '.value') }} as {{ side }}_order,
            {{ sync_contracts.get_field_attribute(fields, 'formats.' ~ side ~ '.option') }} as {{ side }}_option,
            {%- endfor %}
            {{ sync_contracts.is_cell_of(fields | selectattr('is_date')) }} as is_date,
            {{ sync_contracts.get_field_attribute(fields, 'zone.name') }} as zone_name,
            {{ sync_contracts.get_field_attribute(fields, 'zone.offset_seconds', 'integer') }} as zone_offset
        from {{ cells }} as cells
    ),

    parsed as (
        select
            *
            {%- for side, _ in sides %},
            case
                {#- The most common format needs no parser. #}
                when {{ sync_contracts.matches_regex(side ~ '_text', iso_pattern) }}
                    then replace(replace({{ side }}_text, 'T', ' '), 'Z', '+00:00')
                else {{ sync_contracts.normalize_timestamp(side ~ '_text', side ~ '_order') }}
            end as {{ side }}_iso
            {%- endfor %}
        from formatted
        {{ sync_contracts.render_optimization_fence() }}
    ),

    validated as (
        select
            *
            {%- for side, _ in sides %},
            {{ sync_contracts.extract_utc_timestamp(side ~ '_iso') }} as {{ side }}_instant,
            case
                when {{ side }}_iso is null then case
                    when {{ side }}_order is null and {{ sync_contracts.depends_on_format('date_order', side ~ '_text') }} then 'ambiguous'
                    else 'invalid'
                end
                {%- for order in fields | map(attribute='formats.' ~ side ~ '.option') | select | unique %}
                when {{ side }}_option = '{{ order }}' and {{ sync_contracts.proves_format('mdy' if order == 'dmy' else 'dmy', side ~ '_text') }} then 'contradiction'
                {%- endfor %}
            end as {{ side }}_parse_error
            {%- endfor %}
        from parsed
        {{ sync_contracts.render_optimization_fence() }}
    ),

    localized as (
        select
            *
            {%- for side, other_side in sides %},
            case
                when is_date then cast({{ sync_contracts.get_local_date(side ~ '_iso', side ~ '_instant', zone) }} as {{ sync_contracts.get_timestamp_type() }})
                when {{ sync_contracts.has_utc_offset(side ~ '_iso') }} and not {{ sync_contracts.has_utc_offset(other_side ~ '_iso') }} then {{ sync_contracts.to_local_time(side ~ '_instant', zone) }}
                else {{ side }}_instant
            end as {{ side }}_time
            {%- endfor %}
        from validated
        {{ sync_contracts.render_optimization_fence() }}
    )

    select {{ sync_contracts.render_type_columns(
        is_equal='case when is_date then expected_time = actual_time else ' ~ sync_contracts._is_equal_at_common_precision() ~ ' end',
        cause=sync_contracts._get_time_cause(sync_contracts.get_seconds_between('expected_time', 'actual_time')),
        expected_value=sync_contracts._format_api_time('expected', zone, fields),
        actual_value=sync_contracts._format_api_time('actual', zone, fields),
        expected_error='expected_parse_error',
        actual_error='actual_parse_error',
        write_error='case when ' ~ sync_contracts.is_cell_of(fields | selectattr('formats.expected.is_uncertain')) ~ ' and '
            ~ sync_contracts.depends_on_format('date_order', 'expected_text') ~ " then 'ambiguous_format' end",
    ) }}
    from localized
{%- endmacro %}

{# Salesforce stores whole seconds, so a finer time would differ again after every load. #}
{% macro _format_api_time(side, zone, fields) -%}
    {%- set utc_timestamp = 'case when ' ~ sync_contracts.has_utc_offset(side ~ '_iso') ~ ' then ' ~ side ~ '_instant else ' ~ sync_contracts.to_utc_time(side ~ '_instant', zone) ~ ' end' -%}
    case
        when {{ side }}_parse_error is not null then null
        when is_date then left({{ sync_contracts.cast_to_string(side ~ '_time') }}, 10)
        else {% call sync_contracts.let('_utc', sync_contracts.cast_to_string(utc_timestamp)) -%}
            left(_utc, 10) || 'T' || substr(_utc, 12, 8) || '.' || {{ "'000'" if fields[0].is_salesforce else "rpad(substr(_utc, 21, 3), 3, '0')" }} || 'Z'
        {%- endcall %}
    end
{%- endmacro %}

{# The precisions are the minute, the second, the millisecond and the microsecond. #}
{% macro _is_equal_at_common_precision() -%}
    {%- call sync_contracts.let('_length', 'least(length(' ~ sync_contracts.extract_local_timestamp('expected_iso') ~ '), length(' ~ sync_contracts.extract_local_timestamp('actual_iso') ~ '))') -%}
        {%- set prefix_length = 'case when _length <= 16 then 16 when _length = 19 then 19 when _length <= 23 then 22 else 25 end' -%}
        {%- for side in ('expected', 'actual') %}
        left(rpad(replace({{ sync_contracts.cast_to_string(side ~ '_time') }}, '.', ''), 25, '0'), {{ prefix_length }}){{ ' =' if loop.first }}
        {%- endfor %}
    {%- endcall -%}
{%- endmacro %}

{# Rounds to minutes, because the less precise text may have lost the seconds. #}
{% macro _get_time_cause(seconds) -%}
    {%- call sync_contracts.let('_minutes', 'cast(round(abs(' ~ seconds ~ ') / 60) as bigint)') -%}
        case
            when _minutes = 1440 then 'off_by_one_day'
            when (_minutes between 60 and 840 and _minutes % 30 = 0) or _minutes in (345, 525, 765, 825) then 'time_zone'
        end
    {%- endcall -%}
{%- endmacro %}
