{# The rows of classified_rows that need more work: all but the unique pairs that passed the fast path. #}
{% macro select_irregular_rows(pipeline, stages) -%}
    select * from {{ stages.classified_rows }} as classified_rows
    where not is_unique_pair or cell_values is not null
{%- endmacro %}
