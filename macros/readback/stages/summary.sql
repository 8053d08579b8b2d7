{# For each input, its number of rows and counts that add up to it, in summary_columns. #}
{% macro select_summary(pipeline, stages) -%}
    {%- set counts = pipeline.counts -%}
    {#- A row is equal only if every owned field was compared. -#}
    {%- set is_partial = pipeline.unchecked | selectattr('is_partial') | list -%}
    {%- set rows_without_findings = counts.compared_rows - counts.expected_with_findings -%}
    {%- set totals = {
        'expected_rows': counts.expected_rows,
        'expected_equal': 0 if is_partial else rows_without_findings,
        'expected_partly_compared': rows_without_findings if is_partial else 0,
        'expected_with_findings': counts.expected_with_findings,
        'destination_rows': counts.destination_rows,
        'destination_matched': counts.compared_rows,
    } -%}
    {%- for name in sync_contracts.get_key_counts() if name.startswith(('expected_', 'destination_')) or (pipeline.absent and name.startswith('absent_')) -%}
        {%- do totals.update({name: counts[name]}) -%}
    {%- endfor -%}
    {%- if pipeline.baseline -%}
        {%- do totals.update({
            'baseline_rows': counts.baseline_rows,
            'baseline_compared': counts.baseline_compared,
            'baseline_not_compared': counts.baseline_rows - counts.baseline_compared,
        }) -%}
    {%- endif -%}
    select {{ sync_contracts.render_summary_columns('name', 'total', pipeline.flow_sql) }}
    from (values
        {%- for name, total in totals.items() %}
        ('{{ name }}', {{ total }}){{ ',' if not loop.last }}
        {%- endfor %}
    ) as totals (name, total)
{%- endmacro %}
