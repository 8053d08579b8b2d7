{#
    Returns the columns of the contract `file`, and those required in its header. Outside a build,
    sync_ref_columns cannot be queried, so only flow_id is returned.
#}
{% macro get_contract_columns(file) %}
    {% set reference = ref('sync_contracts', 'sync_ref_columns') %}
    {% set rows = run_query(
        'select column_name, in_header from ' ~ reference ~ " where file = '" ~ file ~ "' order by column_name not like '%_id', column_name"
    ).rows if sync_contracts.is_building() else [] %}
    {{ return((
        rows | map(attribute=0) | list or ['flow_id'],
        rows | selectattr(1, 'equalto', 'yes') | map(attribute=0) | list,
    )) }}
{% endmacro %}
