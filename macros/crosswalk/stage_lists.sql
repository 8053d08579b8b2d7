{# The stages that follow compare_records and compute each key's next status. Each one's file in stages/ describes its columns. #}
{% macro get_crosswalk_stages(pipeline) %}
    {% set observed_keys = {'name': 'observed_keys', 'is_streamed': true} %}
    {% if not pipeline.get('crosswalk') %}
        {{ return([observed_keys, {'name': 'link_statuses', 'macro': 'select_link_statuses_from_export'}]) }}
    {% endif %}
    {{ return([
        {'name': 'user_links'},
        {'name': 'known_links'},
        {'name': 'create_results'},
        {'name': 'removal_results'},
        observed_keys,
        {'name': 'link_candidates'},
        {'name': 'link_statuses'},
    ]) }}
{% endmacro %}

{# save_link_changes stores `link_changes`, and `crosswalk_audit` has the rules that need an export. #}
{% macro get_crosswalk_result_stages(is_audited=true) %}
    {{ return([{'name': 'link_changes'}] + ([{'name': 'audited_links'}, {'name': 'crosswalk_audit', 'is_streamed': true}] if is_audited else [])) }}
{% endmacro %}
