{#
    Returns the time of the export as {sql, is_literal, is_stale, is_in_future}. Only a literal time is
    stale by its age: a loader's timestamps also stay old in a table that has no changes.
#}
{% macro read_export_time(pipeline, exported_at) %}
    {% set option = sync_contracts.format_option_name('exported_at') %}
    {% set query %}
        select
            {{ sync_contracts.cast_to_string('exported_at') }} as exported_at,
            exported_at < {{ sync_contracts.get_cadence_start(pipeline) }} as is_old,
            {#- Five minutes of clock skew are tolerated. #}
            exported_at > {{ sync_contracts.add_seconds(sync_contracts.get_current_timestamp(), 300) }} as is_in_future
        from (
            select {{ sync_contracts.parse_timestamp('option_text', sync_contracts.quote_literal(pipeline.date_order)) }} as exported_at
            from (select {{ sync_contracts.render_option_value(exported_at) }} as option_text) as options
        ) as parsed
    {% endset %}
    {% set row = sync_contracts.fetch_rows(query)[0] %}
    {% if row.exported_at is none %}
        {{ sync_contracts.raise_error(option ~ ' is not a valid time, or is ambiguous. Write it as 2026-03-04T05:06:00Z.') }}
    {% elif row.is_in_future and pipeline.is_plan %}
        {{ sync_contracts.raise_error(option ~ ' is in the future. A time with no offset is in UTC: add yours, as in 2026-03-04T05:06:00+02:00.') }}
    {% endif %}
    {{ return({
        'sql': 'cast(' ~ sync_contracts.quote_literal(row.exported_at) ~ ' as ' ~ sync_contracts.get_timestamp_type() ~ ')',
        'is_literal': exported_at is not mapping,
        'is_stale': exported_at is not mapping and row.is_old,
        'is_in_future': row.is_in_future,
    }) }}
{% endmacro %}

{# SQL for the time one reconciliation cadence ago, or one day ago if the flow has none. #}
{% macro get_cadence_start(pipeline) %}
    {% set days = 'coalesce(' ~ sync_contracts.get_cadence_days(sync_contracts.quote_literal(pipeline.flow.get('reconciliation_cadence'))) ~ ', 1)' %}
    {{ return(sync_contracts.add_seconds(sync_contracts.get_current_timestamp(), '-86400 * ' ~ days)) }}
{% endmacro %}

{# Returns whether R11 has a finding. #}
{% macro is_destination_stale(pipeline) %}
    {{ return(pipeline.export_time and (pipeline.export_time.is_stale or pipeline.counts.overdue_keys > 0)) }}
{% endmacro %}
