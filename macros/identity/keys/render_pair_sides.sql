{# A two-row relation. Cross joining a table of pairs to it gives one row for each side of each pair. #}
{% macro render_pair_sides() -%}
    (select true as is_left union all select false as is_left) as sides
{%- endmacro %}

{# Selects left_<column> or right_<column> for the current side of render_pair_sides, or for the opposite side. #}
{% macro get_side_column(column) %}case when sides.is_left then left_{{ column }} else right_{{ column }} end{% endmacro %}
{% macro get_opposite_side_column(column) %}case when sides.is_left then right_{{ column }} else left_{{ column }} end{% endmacro %}
