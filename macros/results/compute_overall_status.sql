{# Returns an aggregate of `status`: the first of FAIL, WARN and PASS that occurs, otherwise NOT CHECKED. #}
{% macro compute_overall_status() -%}
    case
        when count(case when status = 'FAIL' then 1 end) > 0 then 'FAIL'
        when count(case when status = 'WARN' then 1 end) > 0 then 'WARN'
        when count(case when status = 'PASS' then 1 end) > 0 then 'PASS'
        else 'NOT CHECKED'
    end
{%- endmacro %}
