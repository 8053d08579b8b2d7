{# Each stage's file in stages/ describes its output columns. #}

{# The stages that read the export `side` ('destination' or 'baseline'). They end in `<side>_records`. #}
{% macro get_export_stages(side) %}
    {% set arguments = {'side': side} %}
    {{ return([
        {'name': side ~ '_merges', 'macro': 'select_export_merges', 'arguments': arguments},
        {'name': side ~ '_versions', 'macro': 'select_export_versions', 'arguments': arguments, 'is_streamed': true},
        {'name': side ~ '_ranked_versions', 'macro': 'select_ranked_versions', 'arguments': arguments},
        {'name': side ~ '_records', 'macro': 'select_export_records', 'arguments': arguments, 'is_streamed': true},
    ]) }}
{% endmacro %}

{# The only stages that read whole inputs with all their fields. #}
{% macro get_join_stages() %}
    {{ return([
        {'name': 'expected_rows', 'is_streamed': true},
        {'name': 'repeated_keys'},
    ] + sync_contracts.get_export_stages('destination') + [
        {'name': 'secondary_matches'},
        {'name': 'destination_rows', 'is_streamed': true},
        {'name': 'joined_rows'},
    ]) }}
{% endmacro %}

{% macro get_matching_stages(pipeline) %}
    {{ return([
        {'name': 'collision_candidates'},
        {'name': 'classified_rows', 'is_streamed': true},
        {'name': 'irregular_rows'},
        {'name': 'unpaired_rows'},
        {'name': 'key_groups'},
        {'name': 'mangled_keys'},
        {'name': 'ended_records'},
        {'name': 'key_statuses'},
    ] + (sync_contracts.get_export_stages('baseline') + [{'name': 'baseline_pairs'}] if pipeline.baseline else []) + [
        {'name': 'cell_pairs', 'is_streamed': true},
        {'name': 'cells'},
    ]) }}
{% endmacro %}

{% macro get_comparison_stages() %}
    {{ return([
        {'name': 'compared_cells', 'is_streamed': true},
        {'name': 'cell_results'},
        {'name': 'row_counts', 'is_streamed': true},
    ]) }}
{% endmacro %}

{% macro get_readback_result_stages() %}
    {{ return([
        {'name': 'key_findings', 'is_streamed': true},
        {'name': 'cell_findings', 'is_streamed': true},
        {'name': 'flow_findings', 'is_streamed': true},
        {'name': 'findings', 'is_streamed': true},
        {'name': 'checks', 'is_streamed': true},
        {'name': 'summary', 'is_streamed': true},
        {'name': 'pending_subjects', 'is_streamed': true},
    ]) }}
{% endmacro %}
