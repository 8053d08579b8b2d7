{# A post-hook that raises if the model has rows with row_type = 'error'. #}
{% macro raise_error_rows() %}
    {{- sync_contracts.raise_if_rows_exist('select message from ' ~ this ~ " where row_type = 'error'") -}}
{% endmacro %}
