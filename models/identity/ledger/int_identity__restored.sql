-- The typed rows of a ledger export. The post-hooks append the events that the stored ledger lacks.
{% set exports = sync_contracts.get_identity_table_names('ledger') %}
{{ config(
    enabled=exports | length > 0,
    pre_hook=["{{ sync_contracts.require_table_materialization() }}", "{{ sync_contracts.create_ledger_table() }}"],
    post_hook=[
        "{{ sync_contracts.lock_table(sync_contracts.get_state_relation('identity_ledger')) }}",
        "{{ sync_contracts.validate_ledger_export() }}",
        "{{ sync_contracts.restore_ledger() }}",
    ],
) }}

{% set columns = sync_contracts.get_ledger_columns() %}

select
    {% for name, data_type in columns.items() %}
        {% if data_type in ('integer', 'bigint') %}
            case when {{ sync_contracts.matches_regex(name, '^[0-9]{1,9}$') }} then cast({{ name }} as {{ data_type }}) end
        {% elif name.endswith('_at') %}
            case when {{ name }} is not null then {{ sync_contracts.parse_timestamp(name) }} end
        {% else %}
            exported.{{ name }}
        {% endif %}
            as {{ name }}{{ ',' if not loop.last }}
    {% endfor %}
from ({{ sync_contracts.read_identity_table(exports | first, columns | list, columns | list) }}) as exported
