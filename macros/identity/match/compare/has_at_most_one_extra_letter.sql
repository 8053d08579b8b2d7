{#- Whether the letter bitmask `mask` has at most one bit that is not set in `other_mask`. -#}
{% macro has_at_most_one_extra_letter(mask, other_mask) -%}
    {%- set extra_letters = '(' ~ mask ~ ' - (' ~ mask ~ ' & ' ~ other_mask ~ '))' -%}
    (({{ extra_letters }} & ({{ extra_letters }} - 1)) = 0)
{%- endmacro %}
