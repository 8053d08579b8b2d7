{# The findings about keys, in raw_finding_columns. #}
{% macro select_key_findings(pipeline, stages) -%}
    {%- set shows_ids = pipeline.destination.id and not pipeline.hides_ids -%}
    {%- set is_about_key = "status in ('mangled', 'case_collision')" -%}
    {%- set code -%}
        case status
            when 'expected_and_absent' then 'EXPECTED_AND_ABSENT'
            when 'repeated' then 'SOURCE_KEY_DUPLICATE'
            when 'duplicate' then 'DUPLICATE'
            when 'shared_record' then case when live_rows = 1 then 'SHARED_RECORD' end
            when 'case_collision' then 'CASE_COLLISION'
            when 'mangled' then 'KEY_MANGLED'
            when 'missing' then 'MISSING'
            when 'still_present' then 'STILL_PRESENT'
            {%- if pipeline.flow.membership_contract != 'add_only' and pipeline.counts.expected_keyed %}
            when 'unexpected' then 'UNEXPECTED'
            {%- endif %}
        end
    {%- endset -%}
    {%- set survivor_id = 'null' if pipeline.hides_ids else "case when status = 'missing' and missing_cause in ('merged', 'converted') then survivor_id end" -%}
    {%- set message -%}
        case
            when status = 'duplicate' then {{ sync_contracts.cast_to_string('live_rows') }} || ' live records hold this key'
                {%- if shows_ids %}
                || coalesce(' (' || left(record_ids, 1000) || case when length(record_ids) > 1000 then '...' else '' end || ')', '')
                {%- endif %}
                || ', so none was compared: merge them, and make the key unique.'
            when status != 'missing' then null
            when missing_cause = 'merged' then 'The record of this key was merged into '
                || coalesce({{ survivor_id }}, 'another') || ', which does not hold the key: merge the two at the source too.'
            when missing_cause = 'converted' then 'The lead of this key was converted to '
                || coalesce('the contact ' || {{ survivor_id }}, 'a contact') || ', and accepts no updates: sync the contact instead.'
        end
    {%- endset -%}
    select {{ sync_contracts.raw_finding_columns(
        code,
        key='key',
        record_id='case when live_rows = 1 then record_id end',
        expected='case when ' ~ is_about_key ~ ' then key end',
        actual="case status when 'mangled' then mangled_key when 'case_collision' then colliding_key"
            ~ (" when 'duplicate' then record_ids" if shows_ids else '') ~ ' else ' ~ survivor_id ~ ' end',
        is_personal="status != 'missing'" if pipeline.hides_keys else 'false',
        cause="case when status = 'missing' then missing_cause end",
        message=message,
        record_ids='coalesce(record_ids, ' ~ survivor_id ~ ')',
    ) }}
    from {{ stages.key_statuses }} as key_statuses

    union all

    select {{ sync_contracts.raw_finding_columns(
        "'CASE_COLLISION'",
        severity="'WARN'",
        key='key',
        record_id='case when live_rows = 1 then record_id end',
        expected='key',
        actual='colliding_key',
        is_personal=pipeline.hides_keys | lower,
        message="'Another expected key differs only by case. Each has its own record, but a system that ignores case would merge them.'",
        record_ids='record_ids',
    ) }}
    from {{ stages.key_statuses }} as key_statuses
    where has_harmless_collision and status in ('matched', 'duplicate', 'pending')
{%- endmacro %}
