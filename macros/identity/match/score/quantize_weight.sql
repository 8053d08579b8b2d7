{#-
    Rounds `bits` to a multiple of 1/64, which is exact in floating point. Rounding differences between engines then
    cannot move a pair across a threshold.
-#}
{% macro quantize_weight(bits) -%}
    cast(floor(({{ bits }}) * 64 + 0.501) as {{ sync_contracts.get_float_type() }}) / 64
{%- endmacro %}
