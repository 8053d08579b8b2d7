{# One row in check_columns for each rule that can fire, and one for each code or field that was not checked. Counts are rows. #}
{% macro select_checks(pipeline, stages) -%}
    {%- set checks = sync_contracts._get_rule_checks(pipeline) -%}
    {%- for check in pipeline.unchecked + sync_contracts._get_deletion_checks(pipeline) -%}
        {%- set is_field_skipped = check.field and not check.code and check.rule_id in ('R4', 'R5') -%}
        {%- do checks.append(dict(check, examined=0, skipped=[(pipeline.counts.compared_rows if is_field_skipped else 0, none)])) -%}
    {%- endfor -%}
    select {{ sync_contracts.render_check_columns(
        'rule_id', 'examined', pipeline.flow_sql, reason='reason', field='field', code='code', skipped='skipped', skip_reason='skip_reason',
    ) }}
    from (values
        {%- for check in checks %}
        {%- set skips = check.get('skipped', []) | selectattr(0) | list %}
        (
            '{{ check.rule_id }}', {{ check.examined }}, {{ skips | sum(attribute=0) }},
            {%- for text in (check.get('code'), check.get('field'), check.get('reason'), sync_contracts._format_skip_reason(skips)) %}
            {{ sync_contracts.quote_literal(text or none) }}{{ ',' if not loop.last }}
            {%- endfor %}
        ){{ ',' if not loop.last }}
        {%- endfor %}
    ) as checks (rule_id, examined, skipped, code, field, reason, skip_reason)
    {%- if pipeline.flow.membership_contract == 'add_only' %}

    union all

    select {{ sync_contracts.render_not_applicable_columns("'R9'", pipeline.flow_sql) }}
    {%- endif %}
{%- endmacro %}

{% macro _format_skip_reason(skips) %}
    {% set parts = [] %}
    {% for count, reason in skips if reason %}{% do parts.append(count ~ (' row ' if count == 1 else ' rows ') ~ reason) %}{% endfor %}
    {{ return(parts and 'Not compared: ' ~ parts | join('; ') ~ '.') }}
{% endmacro %}

{# Each check has `skipped` as a list of (count, reason). #}
{% macro _get_rule_checks(pipeline) %}
    {% set counts, export_time = pipeline.counts, pipeline.export_time %}
    {% set no_source = not counts.expected_keyed and 'The expected state has no keyed row.' %}
    {% set no_destination = not counts.keyed_rows and 'The destination has no keyed row, which may only mean that its export failed.' %}
    {% set invalid_keys = (counts.expected_blank_key + counts.expected_unsound_key, 'with a blank, repeated or expected-absent key') %}
    {% set pending = (counts.expected_pending, 'still pending, changed too recently to be in the export') %}
    {% set unmatched = (counts.expected_rows - counts.compared_rows - invalid_keys[0] - pending[0], 'without exactly one live record') %}
    {% set unreadable = (counts.rows_with_unreadable_values, 'with an ambiguous value or a spreadsheet error') %}
    {% set due_rows = counts.expected_rows - invalid_keys[0] - pending[0] %}
    {% set all_pending = pending[0] and not due_rows and 'Every row is pending: it changed too recently to be in this export.' %}
    {% set no_values = no_source or all_pending or (not pipeline.fields and 'The flow owns no field but its key.')
        or (not counts.compared_rows and 'No expected row matched exactly one live record.') %}
    {% set absent_keys = counts.absent_rows - counts.absent_blank_key %}
    {% set checks = [
        {'rule_id': 'R1', 'examined': counts.expected_rows, 'reason': no_source},
        {'rule_id': 'R2', 'examined': due_rows, 'reason': no_source or all_pending, 'skipped': [pending, invalid_keys]},
        {'rule_id': 'R3', 'examined': counts.expected_rows - invalid_keys[0], 'reason': no_source or no_destination, 'skipped': [invalid_keys]},
        {
            'rule_id': 'R4', 'examined': counts.compared_rows - unreadable[0], 'skipped': [pending, invalid_keys, unmatched, unreadable],
            'reason': no_values or (not pipeline.fields | selectattr('type') | list and 'No owned field has a valid type.'),
        },
        {
            'rule_id': 'R5', 'examined': counts.compared_rows - counts.blank_rows_without_baseline,
            'skipped': [pending, invalid_keys, unmatched, (counts.blank_rows_without_baseline, 'with a blank value and no row in the baseline')],
            'reason': no_values or (not pipeline.fields | selectattr('policy') | list and 'No owned field has a valid blank_policy.'),
        },
        {
            'rule_id': 'R6', 'examined': absent_keys - counts.absent_also_expected - counts.absent_secondary_keys,
            'reason': (not absent_keys and 'No expected-absent keys were given.') or no_destination,
            'skipped': [
                (counts.absent_blank_key + counts.absent_also_expected, 'with a blank or expected key'),
                (counts.absent_secondary_keys, "with a live contact's secondary address"),
            ],
        },
        {
            'rule_id': 'R7', 'examined': counts.get('records_in_baseline', 0),
            'reason': 'No baseline was given.' if not pipeline.baseline
                else 'The baseline has no column to watch.' if not pipeline.watched
                else not counts.baseline_compared and 'No live record is in the baseline.',
            'skipped': [(counts.live_keyed_rows - counts.records_in_baseline, 'without exactly one match in the baseline')] if pipeline.watched else [],
        },
        {'rule_id': 'R8', 'examined': counts.expected_keyed + absent_keys, 'reason': no_destination},
        {
            'rule_id': 'R9', 'examined': counts.live_keyed_rows, 'reason': no_source or no_destination,
            'skipped': [(counts.destination_unkeyed, 'of the destination with a blank key')],
        },
        {
            'rule_id': 'R10', 'examined': counts.live_keyed_rows,
            'reason': no_source or (not sync_contracts.has_removal_policy(pipeline) and 'No inventory gives the flow a removal policy that removes anything.'),
        },
        {
            'rule_id': 'R11', 'examined': counts.expected_keyed if pipeline.expected.changed_at else 1,
            'reason': sync_contracts.format_option_name('exported_at') ~ ' was not given, so the age of the export is unknown.' if not export_time
                else sync_contracts.format_option_name('exported_at') ~ ' is in the future.' if export_time.is_in_future
                else not (export_time.is_literal or pipeline.expected.changed_at)
                    and "A loader's timestamps also stay old in a table with no changes, so they need changed_at too.",
        },
    ] %}
    {% for check in checks if check.reason %}{% do check.update({'examined': 0}) %}{% endfor %}
    {{ return(checks | rejectattr('rule_id', 'equalto', 'R9') | list if pipeline.flow.membership_contract == 'add_only' else checks) }}
{% endmacro %}

{# Returns a NOT CHECKED row if a deleted record may look live in this table. #}
{% macro _get_deletion_checks(pipeline) %}
    {% set table, counts, checks = pipeline.destination, pipeline.counts, [] %}
    {% set system = pipeline.contract.destination_system %}
    {% set is_hubspot = 'hubspot' in system if system else table.names_by_property or 'archived' in table.columns %}
    {% if 'airbyte' in table.loaders and is_hubspot and not counts.destination_deleted %}
        {% do sync_contracts.add_unchecked(
            checks, 'R2', "Airbyte's incremental HubSpot streams never see a deletion, so a deleted record may look live. "
            ~ 'Use a full refresh with overwrite to rule that out.', code='UNSEEN_DELETION',
        ) %}
    {% elif table.loaders and not table.version_id and counts.destination_deleted %}
        {% do sync_contracts.add_unchecked(
            checks, 'R2', 'Without ' ~ sync_contracts.format_option_name('dest_id') ~ ', an appended deletion cannot be matched to the earlier rows of its record.',
            code='UNSEEN_DELETION',
        ) %}
    {% endif %}
    {{ return(checks) }}
{% endmacro %}
