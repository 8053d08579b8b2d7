{#
    Returns the `pipeline` that the stages read: the read-back's arguments, resolved against the flow's
    contract and the inputs' columns. It raises for invalid arguments, and returns none while dbt is not
    building or builds with --empty.
#}
{% macro configure_readback(
    flow_id, expected, destination, key, dest_key=none, dest_id=none, fields=none, scope=none,
    baseline=none, watch=none, expected_absent=none, merges=none, changed_at=none, exported_at=none,
    date_order=none, decimal_mark=none, expected_decimal_mark=none, email_keys=false, hide_values=false, is_plan=false
) %}
    {% set flow_id = flow_id | trim | lower if flow_id else none %}
    {% set contract = sync_contracts.read_flow_contract(flow_id) %}
    {% set secret = sync_contracts.get_hash_secret() %}
    {% if not contract %}{{ return(none) }}{% endif %}

    {% do sync_contracts.validate_choice('date_order', date_order, ['dmy', 'mdy']) %}
    {% do sync_contracts.validate_choice('decimal_mark', decimal_mark, ['.', ',']) %}
    {% do sync_contracts.validate_choice('expected_decimal_mark', expected_decimal_mark, ['.', ',']) %}
    {% do sync_contracts.validate_dependency('watch', watch, 'baseline', baseline) %}
    {% do sync_contracts.validate_dependency('merges', merges, 'dest_id', dest_id) %}
    {% do sync_contracts.validate_dependency('changed_at', changed_at, 'exported_at', exported_at) %}
    {% if changed_at and not contract.flow.freshness_target_minutes %}
        {{ sync_contracts.raise_error(sync_contracts.format_option_name('changed_at') ~ " needs the flow's freshness_target_minutes, from the inventory.") }}
    {% endif %}

    {% set expected_input = sync_contracts.describe_input(expected, contract, [key]) %}
    {% do expected_input.update({'changed_at': changed_at and sync_contracts.require_input_column(expected_input, changed_at, 'the time of each change')}) %}
    {% set field_names = sync_contracts.get_compared_field_names(contract, expected_input, sync_contracts.parse_name_list(fields), dest_key) %}
    {% set owned_names = contract.owned | list if contract.has_map else field_names %}
    {% set destination_input = sync_contracts.describe_export(destination, contract, [dest_key or key], dest_id, owned_names) %}
    {% set pipeline = {
        'stages': {},
        'is_plan': is_plan,
        'flow_id': flow_id,
        'flow_sql': sync_contracts.quote_literal(flow_id),
        'flow': contract.flow,
        'contract': contract,
        'expected': expected_input,
        'destination': destination_input,
        'baseline': baseline and sync_contracts.describe_export(baseline, contract, [dest_key or key, key], dest_id, owned_names, is_key_required=not dest_id),
        'absent': expected_absent and sync_contracts.describe_input(expected_absent, contract, [key, dest_key or key]),
        'merges': merges and sync_contracts.describe_merge_table(merges),
        'scope': sync_contracts.parse_scope(scope, destination_input),
        'date_order': date_order and date_order | lower,
        'decimal_mark': decimal_mark,
        'expected_decimal_mark': expected_decimal_mark,
        'email_keys': email_keys,
        'hides_keys': email_keys or sync_contracts.is_personal_column(contract, key) or sync_contracts.is_personal_column(contract, dest_key),
        'hides_ids': sync_contracts.is_personal_column(contract, dest_id),
        'hides_values': hide_values,
        'secret': secret,
        'unchecked': contract.unchecked,
    } %}
    {% do pipeline.update({'export_time': exported_at and sync_contracts.read_export_time(pipeline, exported_at)}) %}
    {% do pipeline.update({'fields': sync_contracts.describe_owned_fields(pipeline, field_names)}) %}
    {% do pipeline.update({'watched': sync_contracts.describe_watched_fields(pipeline, sync_contracts.parse_name_list(watch))}) %}
    {% do sync_contracts.check_guessed_seed_types(pipeline) %}
    {#- compare_records finds repeats of dest_id in its join. No other ID is in the join. #}
    {% for side in ('destination', 'baseline') if pipeline[side] and pipeline[side].version_id and not (side == 'destination' and dest_id) %}
        {% set table = pipeline[side] %}
        {% do table.update({'has_repeated_ids': sync_contracts.has_repeated_ids(table.relation, sync_contracts.nullif_blank(sync_contracts.cast_column_to_string(table.version_id)))}) %}
    {% endfor %}
    {{ return(pipeline) }}
{% endmacro %}

{# Records that one rule, or one code or field of it, cannot be checked. `is_partial` means that no row is fully compared. #}
{% macro add_unchecked(unchecked, rule_id, reason, field=none, code=none, is_partial=false) %}
    {% do unchecked.append({'rule_id': rule_id, 'reason': reason, 'field': field, 'code': code, 'is_partial': is_partial}) %}
{% endmacro %}

{% macro has_removal_policy(pipeline) %}
    {{ return(pipeline.flow.get('removal_policy') not in (none, 'none', 'not_applicable')) }}
{% endmacro %}
