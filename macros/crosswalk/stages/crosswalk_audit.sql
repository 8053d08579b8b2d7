{# The findings and checks of XW02 to XW04, which need an export. #}
{% macro select_crosswalk_audit(pipeline, stages) -%}
    {%- set audited, compared_rows = stages.audited_links, pipeline.counts.compared_rows -%}
    with violations as (
        select
            'XW03' as rule_id, key as source_id, {{ sync_contracts.render_public_id(pipeline, 'record_id') }} as destination_id,
            {{ sync_contracts.cast_to_string('null') }} as cause, {{ sync_contracts.cast_to_string('null') }} as actual,
            'This key has a tombstone and is live again: find what recreated it, and delete the record or run `sync-contracts restore`.' as message
        from {{ stages.link_statuses }} as link_statuses
        where known_status = 'deleted' and live_rows > 0

        union all

        select 'XW04', source_id, destination_id, null, null, 'A test or sandbox ID is matched to a live record: unlink it, and keep test data out of this flow.'
        from (
            select key as source_id, {{ sync_contracts.render_public_id(pipeline, 'record_id') }} as destination_id
            from {{ stages.observed_keys }} as observed_keys
            where status = 'matched' and {{ sync_contracts.is_test_id('key') }}
            {%- if audited %}
            union all
            select source_id, destination_id from {{ audited }} as audited_links where is_test and is_live
            {%- endif %}
        ) as test_links
        {%- if audited %}

        union all

        select 'XW02', source_id, destination_id, state, survivor_id, {{ sync_contracts.format_ended_record_message('survivor_id') }}
        from {{ audited }} as audited_links
        where state is not null and not is_live and not is_test
        {%- endif %}
    ),

    audit_counts as (
        {%- if audited %}
        select
            count(case when is_live then 1 end) as live_links,
            count(case when is_live or state is not null then 1 end) as exported_links,
            count(case when not is_test then 1 end) as user_links,
            count(case when not is_live and state is null and not is_test then 1 end) as absent_links
        from {{ audited }} as audited_links
        {%- else %}
        select 0 as live_links, 0 as exported_links, 0 as user_links, 0 as absent_links
        {%- endif %}
    ),

    checks as (
        select
            'XW02' as rule_id, exported_links + case when user_links > 0 then 0 else {{ compared_rows }} end as examined, absent_links as skipped,
            'No record of the crosswalk is in the export.' as empty_reason
        from audit_counts
        union all
        select 'XW03', {{ 'count(*)' if pipeline.counts.keyed_rows else 'count(*) * 0' }}, 0, 'The crosswalk or the export has no key yet.'
        from {{ stages.known_links }} as known_links
        union all
        select 'XW04', live_links + {{ compared_rows }}, 0, 'No key is matched to a live record.' from audit_counts
    )

    select {{ sync_contracts.render_finding_columns(
        rule_id='rule_id', severity="'FAIL'", flow_id=pipeline.flow_sql, subject='subject', cause='min(cause)',
        actual='min(actual)', personal='true' if pipeline.hides_values else 'false',
        message='min(message)', record_ids=sync_contracts.aggregate_strings('destination_id'),
    ) }}
    from (select *, {{ sync_contracts.render_subject(pipeline, 'source_id', 'destination_id') }} as subject from violations) as subjects
    group by rule_id, subject

    union all

    select {{ sync_contracts.render_check_columns(
        'rule_id', 'examined', pipeline.flow_sql, 'case when examined = 0 then empty_reason end',
        skipped='skipped', skip_reason="'Some rows of the crosswalk point to records that are not in the export.'",
    ) }}
    from checks
{%- endmacro %}

{% macro format_ended_record_message(survivor_id) -%}
    coalesce(
        'The crosswalk points to a record that was merged into ' || {{ survivor_id }} || ': move the row to it.',
        'The crosswalk points to a deleted record: mark the row deleted, or restore the record.'
    )
{%- endmacro %}
