{# One row of counts that account for every input row. compare_records fetches it as `pipeline.counts`. #}
{% macro select_row_counts(pipeline, stages) -%}
    {%- set is_owned = 'position <= ' ~ pipeline.fields | length -%}
    with join_counts as (
        select
            count(case when is_expected then 1 end) as joined_expected_rows,
            count(state) as destination_rows,
            count(case when state = 'live' then key end) as live_keyed_rows,
            count(case when state != 'out_of_scope' then key end) as keyed_rows,
            {%- for name, (column, condition) in {
                'expected': ('key', 'is_expected'),
                'absent': ('key', 'is_absent'),
                'destination': ('key', 'not is_expected and not is_absent'),
                'record_id': ('record_id', 'true'),
            }.items() %}
            {{ '0' if pipeline.email_keys else 'count(case when ' ~ condition ~ ' and ' ~ sync_contracts.contains_email(column) ~ ' then 1 end)' }}
                as emails_in_{{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        from {{ stages.joined_rows }} as joined_rows
    ),

    key_counts as {{ sync_contracts.render_materialized_hint() }}(
        select
            {%- for name, (row_count, condition) in sync_contracts.get_key_counts().items() %}
            coalesce(sum(case when {{ condition }} then {{ row_count }} end), 0) as {{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        from {{ stages.key_statuses }} as key_statuses
    ),

    cell_counts as {{ sync_contracts.render_materialized_hint() }}(
        select
            {%- for name, condition in {
                'expected_with_findings': 'not is_pending and (code is not null or is_unknown_value)',
                'rows_with_unreadable_values': "not is_pending and (code = 'AMBIGUOUS_FORMAT' or is_failed_lookup)",
                'blank_rows_without_baseline': 'not is_pending and not has_baseline_row and actual_text is null and code is null and '
                    ~ sync_contracts.is_cell_of(pipeline.fields | selectattr('baseline')),
                'overdue_differing_keys': "is_pending and code != 'BLANK_FLAGGED'",
            }.items() %}
            count(distinct case when {{ is_owned }} and {{ condition }} then key end) as {{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        from {{ stages.cell_results }} as cell_results
    )

    select
        *,
        {%- if pipeline.baseline %}
        (select count(*) from {{ stages.baseline_versions }} as baseline_rows) as baseline_rows,
        (select count(*) from {{ stages.baseline_pairs }} as baseline_pairs) as baseline_compared,
        (select round(coalesce(sum(1e0 / parent_count), 0)) from {{ stages.baseline_pairs }} as baseline_pairs) as records_in_baseline,
        {%- endif %}
        {%- if stages.secondary_matches %}
        (select count(distinct address) from {{ stages.secondary_matches }} as matches where not is_expected) as absent_secondary_keys,
        {%- else %}
        0 as absent_secondary_keys,
        {%- endif %}
        joined_expected_rows - repeated_by_join as expected_rows,
        joined_expected_rows - repeated_by_join - expected_blank_key as expected_keyed,
        joined_expected_rows - repeated_by_join - uncompared_rows as compared_rows,
        overdue_differing_keys + overdue_missing_keys as overdue_keys,
        still_present_records + {{ 0 if pipeline.flow.membership_contract == 'add_only' else 'destination_unexpected' }} as removals
    from join_counts
    cross join key_counts
    cross join cell_counts
{%- endmacro %}

{# Returns each count over key_statuses as (what is summed, where). Those that start with an input's name add up to its rows. #}
{% macro get_key_counts() %}
    {% set is_invalid = "status in ('repeated', 'expected_and_absent')" %}
    {{ return({
        'repeated_by_join': ('joined_expected_rows - expected_rows', 'true'),
        'uncompared_rows': ('expected_rows', "status != 'matched'"),
        'expected_blank_key': ('expected_rows', "status = 'blank'"),
        'expected_unsound_key': ('expected_rows', is_invalid),
        'expected_pending': ('expected_rows', "status = 'pending'"),
        'expected_missing': ('expected_rows', "status = 'missing'"),
        'expected_duplicated': ('expected_rows', "status in ('duplicate', 'shared_record')"),
        'expected_damaged_key': ('expected_rows', "status in ('mangled', 'case_collision')"),
        'absent_rows': ('absent_rows', 'true'),
        'absent_blank_key': ('absent_rows', "status = 'blank'"),
        'absent_also_expected': ('absent_rows', is_invalid),
        'absent_gone': ('absent_rows', "status = 'removed'"),
        'absent_still_present': ('absent_rows', "status in ('still_present', 'shared_record')"),
        'absent_damaged_key': ('absent_rows', "status = 'mangled'"),
        'destination_unkeyed': ('live_rows', "status = 'blank'"),
        'destination_unsound_key': ('live_rows', is_invalid),
        'destination_pending': ('live_rows', "status = 'pending'"),
        'destination_duplicate': ('live_rows', "status in ('duplicate', 'shared_record')"),
        'destination_damaged_key': ('live_rows', "status = 'mangled_copy'"),
        'destination_unexpected': ('live_rows', "status = 'unexpected'"),
        'destination_expected_absent': ('live_rows', "status in ('still_present', 'removed')"),
        'destination_deleted': ('deleted_rows', 'true'),
        'destination_merged': ('merged_rows', 'true'),
        'destination_converted': ('converted_rows', 'true'),
        'destination_old_version': ('old_version_rows', 'true'),
        'destination_out_of_scope': ('out_of_scope_rows', 'true'),
        'still_present_records': ('filled_rows', "status = 'still_present'"),
        'mixed_id_keys': ('1', "status in ('matched', 'pending', 'still_present') and source_key != destination_key"),
        'duplicated_keys': ('1', "status != 'blank' and live_rows > 1"),
        'overdue_missing_keys': ('1', "status = 'pending' and is_overdue and live_rows = 0"),
    }) }}
{% endmacro %}
