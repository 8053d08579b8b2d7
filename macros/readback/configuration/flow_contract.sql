{#
    Returns what the inventory and the field map say about one flow:

    flow                its inventory row. A cell that is invalid, or differs between two rows, is none
    destination_system  from the inventory, else the field map
    owned               the map rows of the fields that it writes, by normalized header
    listed              the map rows of every field of its destination object, by normalized name
    personal            the normalized names of the fields that any row marks as personal
    unchecked           see add_unchecked
#}
{% macro read_flow_contract(flow_id) %}
    {% set has_inventory, has_map = sync_contracts.has_input('flow_inventory'), sync_contracts.has_input('field_map') %}
    {#- dbt collects dependencies while it parses, and the commands build only the models that are referenced. #}
    {% if has_inventory or not execute %}
        {% set flows, flow_cells = ref('sync_contracts', 'stg_sync__flows'), ref('sync_contracts', 'stg_sync__flow_cells') %}
    {% endif %}
    {% if has_map or not execute %}
        {% set fields, field_cells = ref('sync_contracts', 'stg_sync__fields'), ref('sync_contracts', 'stg_sync__field_cells') %}
    {% endif %}
    {% if not sync_contracts.is_building() or flags.EMPTY %}{{ return(none) }}{% endif %}

    {% set is_this_flow = 'flow_id = ' ~ sync_contracts.quote_literal(flow_id) %}
    {% set flow_rows = sync_contracts._fetch_contract_rows(flows, flow_cells, is_this_flow) if flow_id and has_inventory else [] %}
    {% if flow_id and has_inventory and not flow_rows %}
        {{ sync_contracts.raise_error('The inventory has no flow called ' ~ flow_id ~ '. Check its spelling, or add its row.') }}
    {% endif %}
    {% set flow = sync_contracts._merge_equal_cells(flow_rows) %}
    {% set contract = {
        'flow_id': flow_id, 'flow': flow, 'has_map': flow_id and has_map, 'destination_system': flow.get('destination_system') or '',
        'destination_object': flow.get('destination_object'), 'owned': {}, 'listed': {}, 'personal': [], 'unchecked': [],
    } %}
    {% for rule_id, column in (('R9', 'membership_contract'), ('R10', 'removal_policy')) if flow_rows and not flow[column] %}
        {% if column in flow.invalid_columns or flow_rows | selectattr(column) | list %}
            {% do sync_contracts.add_unchecked(contract.unchecked, rule_id, 'The inventory gives the flow no single valid ' ~ column ~ '.', column) %}
        {% endif %}
    {% endfor %}
    {% if contract.has_map %}
        {% set condition %}
            destination_field is not null and (
                {{ is_this_flow }} or pii or ' ' || invalid_columns || ' ' like '% pii %'
                or concat_ws(chr(31), destination_system, destination_object) in (
                    select concat_ws(chr(31), destination_system, destination_object) from {{ fields }} where {{ is_this_flow }}
                )
            )
        {% endset %}
        {% do sync_contracts._add_map_rows(contract, sync_contracts._fetch_contract_rows(fields, field_cells, condition) | sort(attribute='destination_field')) %}
    {% endif %}
    {{ return(contract) }}
{% endmacro %}

{# Returns the rows of a staged contract that meet `condition`, each with the list `invalid_columns`. #}
{% macro _fetch_contract_rows(relation, cells, condition) %}
    {% set query %}
        with invalid_cells as (
            select row_id, {{ sync_contracts.aggregate_strings('column_name', ' ') }} as invalid_columns
            from {{ cells }}
            where cell is not null and cell_value is null
            group by row_id
        )

        select contract_rows.*, invalid_cells.invalid_columns
        from {{ relation }} as contract_rows
        left join invalid_cells on contract_rows.row_id = invalid_cells.row_id
        where {{ condition }}
        order by contract_rows.row_id
    {% endset %}
    {% set rows = sync_contracts.fetch_rows(query) %}
    {% for row in rows %}{% do row.update({'invalid_columns': (row.invalid_columns or '').split()}) %}{% endfor %}
    {{ return(rows) }}
{% endmacro %}

{% macro _add_map_rows(contract, rows) %}
    {% set own_rows = sync_contracts._select_destination_rows(rows | selectattr('flow_id', 'equalto', contract.flow_id) | list, contract) %}
    {% set system, object = own_rows[0].destination_system, own_rows[0].destination_object %}
    {% do contract.update({
        'destination_system': contract.destination_system or system or '', 'destination_object': contract.destination_object or object,
    }) %}
    {% for row in rows %}
        {% if row.pii or 'pii' in row.invalid_columns %}
            {% for name in (row.destination_field, row.export_header) if name %}
                {% do contract.personal.append(sync_contracts.normalize_column_name(name)) %}
            {% endfor %}
        {% endif %}
        {% if (row.destination_system, row.destination_object) == (system, object) %}
            {% do contract.listed.update({sync_contracts.normalize_column_name(row.destination_field): row}) %}
        {% endif %}
    {% endfor %}
    {% for row in own_rows %}
        {% set name = sync_contracts.normalize_header(row.destination_field) %}
        {% do contract.listed.update({sync_contracts.normalize_column_name(name): row}) %}
        {% if row.writer == 'this_flow' %}
            {% set merged = sync_contracts._merge_equal_cells([contract.owned[name], row]) if name in contract.owned else row %}
            {% do contract.owned.update({name: dict(merged, destination_field_as_written=row.destination_field_as_written)}) %}
        {% elif not row.writer %}
            {% for rule_id in ('R4', 'R5') %}
                {% do sync_contracts.add_unchecked(
                    contract.unchecked, rule_id, 'The field map gives it no valid writer.', row.destination_field_as_written, is_partial=true
                ) %}
            {% endfor %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# Returns one row whose cells are none wherever `rows` differ. #}
{% macro _merge_equal_cells(rows) %}
    {% set merged = {} %}
    {% for name, value in (rows[0] if rows else {}).items() %}
        {% do merged.update({name: none if rows | rejectattr(name, 'equalto', value) | list else value}) %}
    {% endfor %}
    {% if rows %}{% do merged.update({'invalid_columns': rows | sum(attribute='invalid_columns', start=[])}) %}{% endif %}
    {{ return(merged) }}
{% endmacro %}

{# A two-way flow has rows for both of its systems, and the inventory says which one is the destination. #}
{% macro _select_destination_rows(rows, contract) %}
    {% if not rows %}
        {{ sync_contracts.raise_error('The field map has no rows for the flow ' ~ contract.flow_id ~ '. Check its spelling, or add its fields.') }}
    {% endif %}
    {% set systems = rows | map(attribute='destination_system') | select | unique | list %}
    {% if systems | length < 2 %}{{ return(rows) }}{% endif %}
    {% if contract.destination_system not in systems %}
        {{ sync_contracts.raise_error(
            'The flow ' ~ contract.flow_id ~ ' writes to ' ~ systems | join(' and ')
            ~ '. Pass an inventory that sets destination_system to the system of this export.'
        ) }}
    {% endif %}
    {{ return(rows | selectattr('destination_system', 'in', [contract.destination_system, none]) | list) }}
{% endmacro %}

{# Returns whether the column `name` holds personal data: by the field map, or by its name if there is no map. #}
{% macro is_personal_column(contract, name) %}
    {{ return(
        name is string
        and (sync_contracts.normalize_column_name(name) in contract.personal or (not contract.has_map and sync_contracts.is_personal_column_name(name)))
    ) }}
{% endmacro %}
