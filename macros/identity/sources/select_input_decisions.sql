{# Selects the distinct rows of the identity_decisions input and of each `decisions` source table. #}
{% macro select_input_decisions() %}
    {%- set required_columns = ['left_system', 'left_id', 'decision', 'decided_by', 'decided_at'] -%}
    {%- set columns = required_columns + ['right_system', 'right_id', 'entity', 'source_account', 'environment'] -%}
    {%- set id_columns = ['left_id', 'right_id'] -%}
    {%- for side in ['left', 'right'] -%}
        {%- do columns.extend([side ~ '_account', side ~ '_source_account', side ~ '_environment']) -%}
    {%- endfor -%}
    select distinct
        {{ sync_contracts.normalize_entity('entity') }} as entity,
        {%- for side in ['left', 'right'] %}
        lower({{ side }}_system) as {{ side }}_system,
        coalesce({{ side }}_account, {{ side }}_source_account, source_account) as {{ side }}_account,
        lower(coalesce({{ side }}_environment, environment)) as {{ side }}_environment,
        {{ side }}_id,
        {%- endfor %}
        lower(decision) as decision,
        decided_by,
        {{ sync_contracts.parse_timestamp('decided_at', sync_contracts.quote_literal(sync_contracts.get_config_var('identity_date_order'))) }} as decided_at
    from (
        {{ sync_contracts.read_input('identity_decisions', columns, required_columns, id_columns) }}
        {%- for name in sync_contracts.get_identity_table_names('decisions') %}
        union all
        {{ sync_contracts.read_identity_table(name, columns, required_columns, id_columns) }}
        {%- endfor %}
    ) as input_rows
{% endmacro %}
