{# The findings about values, in raw_finding_columns. #}
{% macro select_cell_findings(pipeline, stages) -%}
    {%- set fields = pipeline.fields + pipeline.watched -%}
    {%- set is_owned = 'position <= ' ~ pipeline.fields | length -%}
    with cells as (
        select
            *,
            {{ sync_contracts.get_field_attribute(fields, 'name') }} as field_name,
            {{ sync_contracts.is_cell_of(fields | selectattr('is_personal')) }} as is_personal_field
        from {{ stages.cell_results }} as cell_results
        where not is_pending
    )

    select {{ sync_contracts.raw_finding_columns(
        "case when kinds.is_enum_finding then 'UNKNOWN_ENUM' else code end",
        severity="case when code = 'NOT_CLEARED' and policy = 'unmapped' then 'WARN' end",
        key='key',
        record_id='record_id',
        field='field_name',
        expected="case when code = 'BLANK_OVERWRITE' then baseline_value when expected_text is not null then "
            ~ sync_contracts._append_unit('expected') ~ ' end',
        actual='case when actual_text is not null then ' ~ sync_contracts._append_unit('actual') ~ ' end',
        is_personal='is_personal_field',
        cause='case when not kinds.is_enum_finding then cause end',
        message=sync_contracts._get_cell_message(),
        record_ids='record_id',
    ) }}
    from cells
    cross join (select false as is_enum_finding union all select true) as kinds
    where {{ is_owned }} and case when kinds.is_enum_finding then is_unknown_value else code != 'AMBIGUOUS_FORMAT' end

    union all

    select {{ sync_contracts.raw_finding_columns("'AMBIGUOUS_FORMAT'", subject='field_name', field='field_name', message=sync_contracts._get_ambiguity_message(pipeline)) }}
    from cells
    where code = 'AMBIGUOUS_FORMAT'
    group by field_name
    {%- if pipeline.watched %}

    union all

    {#- A merged record may have the value of any parent. Records that share a key share its finding. #}
    select {{ sync_contracts.raw_finding_columns(
        "'NON_OWNED_CHANGED'",
        key='coalesce(key_statuses.key, changes.destination_key)',
        record_id='min(changes.record_id)',
        field='changes.field_name',
        expected='min(changes.old_value)',
        actual='min(changes.new_value)',
        is_personal='changes.is_personal_field',
        cause='min(changes.cause)',
        record_ids=sync_contracts.aggregate_strings('changes.record_id'),
    ) }}
    from (
        select
            destination_key, record_id, field_name, is_personal_field,
            min({{ sync_contracts.collate_binary(sync_contracts.nullif_blank('expected')) }}) as old_value,
            min({{ sync_contracts.nullif_blank('actual') }}) as new_value,
            min(cause) as cause
        from cells
        where code = 'NON_OWNED_CHANGED'
        group by destination_key, record_id, field_name, is_personal_field
        having count(*) = max(parent_count)
    ) as changes
    left join {{ stages.key_statuses }} as key_statuses on changes.destination_key = key_statuses.destination_key
    where coalesce(key_statuses.status, '') not in ('repeated', 'expected_and_absent')
    group by coalesce(key_statuses.key, changes.destination_key), changes.field_name, changes.is_personal_field
    {%- endif %}
{%- endmacro %}

{% macro _append_unit(side) -%}
    {{ side }} || coalesce(' ' || case when cause = 'currency' then {{ side }}_unit end, '')
{%- endmacro %}

{% macro _get_cell_message() -%}
    case
        when kinds.is_enum_finding then null
        when code = 'BLANK_FLAGGED' and is_failed_lookup then 'The source holds a spreadsheet error, which never clears a field: repair the formula.'
        when cause = 'wrong_format' then 'A value contradicts the given date order or decimal mark: correct the value or the option.'
    end
{%- endmacro %}

{% macro _get_ambiguity_message(pipeline) -%}
    {%- set fields = pipeline.fields + pipeline.watched -%}
    case
        when count(case when {{ sync_contracts.is_cell_of(fields | selectattr('format_kind', 'equalto', 'date_order')) }} then 1 end) > 0
            then 'Dates in this column can be read day first or month first: set {{ sync_contracts.format_option_name("date_order") }} to dmy or mdy.'
        else 'Numbers in this column can be read two ways: set ' || case
            when count(case when position <= {{ pipeline.fields | length }} and expected_error = 'ambiguous' then 1 end) > 0
                then '{{ sync_contracts.format_option_name("expected_decimal_mark") }}'
            else '{{ sync_contracts.format_option_name("decimal_mark") }}'
        end || ' to a point or a comma.'
    end
{%- endmacro %}
