{# The rows of joined_rows with `is_unique_pair`: one expected row that is not pending and one live record, whose key no other row resembles. #}
{% macro select_classified_rows(pipeline, stages) -%}
    select
        joined_rows.*,
        joined_rows.is_expected and joined_rows.state is not null and not joined_rows.is_pending
        and candidates.folded_key is null as is_unique_pair
    from {{ stages.joined_rows }} as joined_rows
    left join {{ stages.collision_candidates }} as candidates on {{ sync_contracts.fold_case('joined_rows.key') }} = candidates.folded_key
{%- endmacro %}
