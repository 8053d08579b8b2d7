{# The on-run-end hook. Prints a summary of the findings if `results` shows that this run built sync_gate. #}
{% macro print_findings(results) %}
    {% set built_ids = results | selectattr('status', 'equalto', 'success') | map(attribute='node.unique_id') | list if execute else [] %}
    {% if 'model.sync_contracts.sync_gate' not in built_ids or flags.EMPTY %}{{ return('') }}{% endif %}
    {% set findings = graph.nodes['model.sync_contracts.sync_findings'].relation_name %}
    {% set checks = graph.nodes['model.sync_contracts.sync_checks'].relation_name %}
    {% set max_lines = 20 %}

    {% set counts = {} %}
    {% for row in run_query('select status, count(*) as checks from ' ~ checks ~ ' group by status') %}
        {% do counts.update({row[0]: row[1] | int}) %}
    {% endfor %}
    {% set statuses = ['FAIL', 'WARN', 'PASS', 'NOT CHECKED'] | select('in', counts) | list %}
    {% set count_labels = [] %}
    {% for status in statuses %}{% do count_labels.append(counts[status] ~ ' ' ~ status) %}{% endfor %}
    {% set skips = run_query(sync_contracts._select_skips(checks)).rows %}
    {% set overall_status = (statuses or ['NOT CHECKED'])[0] ~ (' with skipped rows' if skips and statuses[0] != 'NOT CHECKED' else '') %}
    {% set lines = ['', 'sync_contracts: ' ~ overall_status ~ ' (checks: ' ~ count_labels | join(', ') ~ ')'] %}

    {% set groups = run_query(sync_contracts._select_finding_groups(findings)) %}
    {% for label, rule_id, flow_id, subject, message, finding_count in groups.rows[:max_lines] %}
        {% set location = [flow_id, subject] | select | unique | join(': ') %}
        {% do lines.append('  %-6s %-4s %s%s' | format(label, rule_id, location, ' (and %d more)' | format(finding_count - 1) if finding_count > 1 else '')) %}
        {% do lines.append(message | wordwrap(86, false) | indent(14, true)) %}
    {% endfor %}
    {% if groups.rows | length > max_lines %}
        {% set remaining_rule_ids = groups.rows[max_lines:] | map(attribute=1) | unique %}
        {% do lines.append('  Also: ' ~ remaining_rule_ids | join(', ') ~ '.') %}
    {% endif %}

    {% for rule_id, code, flow_id, flow_count, examined, skipped, reason, _ in skips[:max_lines] %}
        {% do lines.append('  SKIP   %-4s %s: %d examined, %d skipped' | format(
            [rule_id, code] | select | join(' '), '%d flows' | format(flow_count) if flow_count > 1 else flow_id or 'no flow', examined, skipped
        )) %}
        {% do lines.append((reason or 'No reason was recorded.') | wordwrap(86, false) | indent(14, true)) %}
    {% endfor %}
    {% if skips | length > max_lines %}
        {% do lines.append('  Also skipped rows: ' ~ skips[max_lines:] | map(attribute=0) | unique | join(', ') ~ '.') %}
    {% endif %}

    {% set unchecked = [] %}
    {% for row in run_query(
        'select distinct rule_id, code from ' ~ checks ~ " where status = 'NOT CHECKED' order by rule_id, code nulls first"
    ) %}
        {% do unchecked.append(row | select | join(' ')) %}
    {% endfor %}
    {% if unchecked %}
        {% do lines.append(('NOT CHECKED for some or all flows: ' ~ unchecked | join(', ') ~ '.') | wordwrap(98) | indent(2, true)) %}
    {% endif %}
    {% do lines.append('  All findings are in sync_findings, and all reasons in sync_checks.') %}
    {% do print(lines | join('\n') ~ '\n') %}
    {{ return('') }}
{% endmacro %}

{% macro _select_finding_groups(findings) %}
    with labelled_findings as (
        select
            *,
            case when waived then 'WAIVED' else severity end as label,
            row_number() over (
                partition by rule_id, code, severity, waived order by flow_id, subject, field
            ) as finding_rank,
            count(*) over (partition by rule_id, code, severity, waived) as finding_count
        from {{ findings }}
    )

    select label, rule_id, flow_id, subject, message, finding_count
    from labelled_findings
    where finding_rank = 1
    order by waived, label, rule_id, code
{% endmacro %}

{# NOT CHECKED rows sort last, because the other statuses do not reveal that rows were skipped. #}
{% macro _select_skips(checks) %}
    select
        rule_id,
        code,
        min(flow_id) as flow_id,
        count(distinct flow_id) as flow_count,
        sum(examined) as examined_count,
        sum(skipped) as skipped_count,
        reason,
        min(case when status = 'NOT CHECKED' then 1 else 0 end) as status_rank
    from {{ checks }}
    where skipped > 0
    group by rule_id, code, reason
    order by status_rank, skipped_count desc, rule_id, code, reason
{% endmacro %}
