{#-
    An unscoped +severity, +error_if or +where in the host project also applies to the rules' tests. No config
    can downgrade a compilation error, so this test raises one for each FAIL whose test is overridden.
-#}
{%- set gate = ref('sync_contracts', 'sync_gate') -%}
{%- if sync_contracts.is_building() -%}
    {%- set enforced_rule_ids = [] -%}
    {%- for node in graph.nodes.values() if node.resource_type == 'test' and node.package_name == 'sync_contracts' -%}
        {%- if node.config.severity | lower == 'error' and node.config.error_if == sync_contracts.render_error_condition()
            and node.config.fail_calc == 'count(*)' and not node.config.where and node.config.limit is none -%}
            {%- do enforced_rule_ids.append(node.test_metadata.kwargs.rule_id) -%}
        {%- endif -%}
    {%- endfor -%}
    {%- set failed_rules = run_query('select distinct rule_id from ' ~ gate ~ " where status = 'FAIL' order by 1") -%}
    {%- set unenforced_rule_ids = [] -%}
    {%- for row in failed_rules if row[0] not in enforced_rule_ids and row[0][:2] ~ '%' not in enforced_rule_ids -%}
        {%- do unenforced_rule_ids.append(row[0]) -%}
    {%- endfor -%}
    {%- if unenforced_rule_ids -%}
        {{ sync_contracts.raise_error(unenforced_rule_ids | join(', ') ~ ' failed, but its dbt test is disabled or its severity, error_if, fail_calc, where or limit is overridden. To accept a finding, add a waiver.') }}
    {%- endif -%}
{%- endif %}
select rule_id from {{ gate }}
where false
