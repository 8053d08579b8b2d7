{#
    Returns the lint rule registry: each rule's precondition, and the columns that it reads in each file.

    `per` is the unit that the rule examines: the flow by default, or each `field`, `test` or `row`.
    `for_flows` is a SQL predicate on the columns of stg_sync__flows and int_sync__flow_facts, and `for_rows`
    is one on those of stg_sync__fields or stg_sync__tests. A flow with no row in scope has no check. A rule
    is NOT CHECKED for a flow if a file that it reads has no rows, or a listed cell is invalid, or required
    and blank. The lists must therefore include the columns of the predicates.

    `values` means that the rule's model also selects `expected` and `actual`. MP01 to MP07 are not listed:
    sync_rule_mp selects each flow's rule by its method.
#}
{% macro get_lint_rules() %}
    {% set policy_columns = ['writer', 'blank_policy'] %}
    {% set outcome_columns = ['case', 'status'] %}
    {% set removes_records = "removal_policy not in ('none', 'not_applicable')" %}
    {% set is_written = "writer = 'this_flow'" %}
    {{ return({
        'CT01': {'per': 'row'},
        'CT02': {'flow_inventory': ['flow_id']},
        'CT03': {
            'for_flows': "tier in (1, 2)",
            'flow_inventory': ['tier'],
        },
        'CT04': {
            'for_flows': "method != 'native'",
            'flow_inventory': ['method'],
        },
        'CT05': {'values': true},
        'CT06': {'per': 'row', 'values': true},
        'MS01': {
            'for_flows': "method = 'mcp'",
            'flow_inventory': ['method', 'trigger'],
        },
        'MS02': {
            'for_flows': "method = 'reverse_etl'",
            'flow_inventory': ['method', 'freshness_target_minutes'],
        },
        'ID01': {'flow_inventory': ['match_key_kind', 'destination_object']},
        'ID02': {
            'for_flows': "creates_records",
            'flow_inventory': ['creates_records', 'destination_unique'],
        },
        'ID03': {
            'for_flows': "creates_records",
            'flow_inventory': ['creates_records', 'match_key_kind'],
        },
        'ID04': {
            'for_flows': "not creates_records",
            'flow_inventory': ['creates_records', 'destination_unique'],
        },
        'ID05': {
            'for_flows': "(max_unique_keys is not null or destination_system is null)
                and (destination_unique or creates_records) and match_key_kind not in ('destination_id', 'email')",
            'flow_inventory': [
                'destination_system', 'destination_object', 'match_key', 'match_key_kind', 'destination_unique', 'creates_records',
            ],
        },
        'ID06': {
            'for_flows': "coalesce(ids_ignore_case, destination_system is null)
                and match_key_kind in ('source_id', 'destination_id', 'composite')",
            'flow_inventory': ['destination_system', 'match_key_kind'], 'test_plan': outcome_columns,
        },
        'RM01': {
            'for_flows': "membership_contract = 'current'",
            'flow_inventory': ['membership_contract', 'removal_policy'],
        },
        'RM02': {
            'for_flows': removes_records,
            'flow_inventory': ['removal_policy'],
        },
        'RM03': {
            'for_flows': removes_records ~ " and (removal_trap is not null or tool is null)",
            'flow_inventory': ['removal_policy'], 'test_plan': outcome_columns,
        },
        'FO01': {
            'for_rows': is_written,
            'per': 'field', 'field_map': [
                'destination_system', 'destination_object', 'destination_field', 'writer', 'conflict_rule',
            ],
        },
        'FO02': {
            'for_rows': is_written ~ " and other_writers is not null",
            'per': 'field', 'field_map': ['writer', 'conflict_rule'],
        },
        'FO03': {
            'for_rows': "direction = 'two_way'",
            'per': 'field', 'field_map': ['writer', 'direction', 'conflict_rule', 'decision_driving'],
        },
        'FO04': {
            'for_rows': is_written ~ " and decision_driving",
            'per': 'field', 'field_map': policy_columns + ['decision_driving'],
        },
        'FO05': {
            'for_rows': "type in ('enum', 'multi_enum')",
            'per': 'field', 'field_map': ['type'],
        },
        'FO06': {
            'for_rows': "type = 'currency'",
            'per': 'field', 'field_map': ['type', 'decision_driving'],
        },
        'FO07': {
            'for_rows': "pii in (true, false)",
            'per': 'field', 'field_map': ['writer', 'pii'],
        },
        'FO08': {
            'for_flows': "method in ('native', 'ipaas', 'reverse_etl', 'custom')",
            'flow_inventory': ['method'], 'field_map': ['flow_id'],
        },
        'FO09': {
            'for_rows': is_written ~ " and direction = 'one_way'",
            'per': 'field', 'flow_inventory': ['source_system'], 'field_map': ['writer', 'direction', 'owner'],
        },
        'BL01': {
            'for_flows': "coalesce(blanks, 'sent') = 'sent'",
            'for_rows': is_written ~ " and blank_policy in ('preserve', 'skip_and_flag')",
            'per': 'field', 'flow_inventory': ['destination_system'], 'field_map': policy_columns, 'test_plan': outcome_columns,
        },
        'BL02': {
            'for_flows': "coalesce(blanks, 'ignored') = 'ignored'",
            'for_rows': is_written ~ " and blank_policy in ('clear', 'clear_on_explicit')",
            'per': 'field', 'flow_inventory': ['destination_system'], 'field_map': policy_columns, 'test_plan': outcome_columns,
        },
        'VL01': {
            'for_rows': "type = 'datetime' or (type in ('date', 'currency') and unit_or_currency is not null)",
            'per': 'field', 'field_map': ['type'],
        },
        'RT01': {'flow_inventory': ['retry_layers']},
        'RT02': {
            'for_flows': "side_effect != 'none'",
            'flow_inventory': ['side_effect', 'retry_layers', 'inbound_webhook'],
        },
        'RT03': {'flow_inventory': ['ledger_retention_days', 'max_replay_window_days']},
        'RT04': {
            'for_flows': "inbound_webhook
                and (position('hubspot_workflow' in coalesce(tool, '')) > 0 or position('hubspot' in source_system) > 0)",
            'flow_inventory': ['inbound_webhook', 'source_system', 'retry_after_unit'],
        },
        'WH01': {
            'for_flows': "inbound_webhook",
            'flow_inventory': ['inbound_webhook', 'ack_p99_seconds', 'sender_timeout_seconds'],
        },
        'OP01': {
            'for_flows': "tier in (1, 2)",
            'flow_inventory': ['tier', 'exception_queue'],
        },
        'OP02': {
            'for_flows': "tier in (1, 2)",
            'flow_inventory': ['tier', 'alert_oldest_age_minutes', 'freshness_target_minutes'],
        },
        'OP03': {
            'for_flows': "tier in (1, 2)",
            'flow_inventory': ['tier', 'reconciliation_cadence'],
        },
        'OP04': {'flow_inventory': ['tier', 'credential_owner']},
        'OP05': {'flow_inventory': ['destination_system', 'method']},
        'CP01': {'flow_inventory': ['destination_system', 'batch_size', 'peak_per_minute', 'volume_records_per_day']},
        'TP01': {
            'for_flows': "has_required_cases",
            'flow_inventory': [
                'method', 'creates_records', 'destination_unique', 'match_key_kind', 'trigger', 'inbound_webhook',
                'removal_policy', 'batch_size', 'tier',
            ],
            'field_map': ['writer', 'type', 'direction'],
            'test_plan': outcome_columns,
        },
        'TP02': {
            'for_rows': "environment = 'production_approved'",
            'per': 'test', 'test_plan': ['environment'],
        },
        'TP03': {
            'for_rows': "status in ('pass', 'fail')",
            'per': 'test', 'test_plan': ['status'],
        },
        'TP04': {'per': 'test', 'test_plan': ['test_id', 'status']},
    }) }}
{% endmacro %}
