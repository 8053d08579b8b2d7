{# The columns of sync_store__identity_proposed, which stores when each pair was first proposed. #}
{% macro get_proposed_columns() %}
    {% set string_type = sync_contracts.get_string_type() %}
    {{ return({'left_key': string_type, 'right_key': string_type, 'proposed_at': sync_contracts.get_timestamp_type()}) }}
{% endmacro %}

{% macro record_new_proposals() %}
    {%- if not flags.EMPTY -%}
        {{ sync_contracts.append_to_state_table('identity_proposed', sync_contracts.get_proposed_columns()) }} as proposals
        where not exists (
            select 1 from {{ sync_contracts.get_state_relation('identity_proposed') }} as proposed
            where proposed.left_key = proposals.left_key and proposed.right_key = proposals.right_key
        )
    {%- endif -%}
{% endmacro %}
