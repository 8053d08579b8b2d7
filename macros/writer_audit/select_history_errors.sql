{#
    Selects an error message for each kind of invalid row in `history`. Skipping such rows could omit an
    undeclared writer.
#}
{% macro select_history_errors(history) %}
    {%- set input_relation = sync_contracts.get_input_relation('sync_field_history') -%}
    select
        {{ sync_contracts.quote_literal(sync_contracts.get_relation_label(input_relation) if input_relation is not none else '') }}
        || ' has ' || count(*) || ' of its rows ' || error_reason as message
    from (
        select
            case
                when object is null then 'with no object. Pass object= to field_history, or add the column.'
                when record_id is null or field is null then 'with no record ID or no field. Export it again.'
                when changed_at is null
                    then 'with a changed_at time that is blank, invalid or ambiguous. Write it as 2026-03-04T05:06:07Z.'
            end as error_reason
        from {{ history }}
    ) as validated_rows
    where error_reason is not null
    group by error_reason
{% endmacro %}
