{#
    Runs a list of stages in order, and records each one's relation in `pipeline.stages` by name.
    A stage is a mapping:

    name          its name in `pipeline.stages`
    macro         the macro that returns its select; `select_<name>` by default. It receives
                  `pipeline`, `pipeline.stages` and `arguments`. Blank output omits the stage
    arguments     further keyword arguments for that macro
    is_streamed   true to inline the select as a subquery at each use, for a stage that is read
                  once or that is as large as its input. Any other stage is a temporary table,
                  so no engine has to estimate its row count
#}
{% macro run_stages(pipeline, stages) %}
    {% for stage in stages %}
        {% set sql = sync_contracts[stage.get('macro', 'select_' ~ stage.name)](pipeline, pipeline.stages, **stage.get('arguments', {})) | trim %}
        {% if not sql %}
            {% do pipeline.stages.update({stage.name: none}) %}
        {% elif stage.get('is_streamed') %}
            {% do pipeline.stages.update({stage.name: '(\n' ~ sql ~ '\n)'}) %}
        {% else %}
            {% do sync_contracts.create_stage_table(sync_contracts.get_stage_table(stage.name), sql) %}
            {% do pipeline.stages.update({stage.name: sync_contracts.get_stage_table(stage.name)}) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# Returns the quoted name of the current model's table for the stage `name`. #}
{% macro get_stage_table(name) %}
    {{ return(sync_contracts.get_stage_table_prefix() ~ name) }}
{% endmacro %}

{# The last post-hook of a model with stages. Their tables hold the inputs' values, so they must not outlive it. #}
{% macro drop_stage_tables() %}
    {% for name in (sync_contracts.list_stage_names() if execute else []) %}
        {% do run_query('drop table ' ~ sync_contracts.get_stage_table(name)) %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}

{# raise_error for a model that has created stage tables. No post-hook runs after an error. #}
{% macro raise_stage_error(message) %}
    {% do sync_contracts.drop_stage_tables() %}
    {{ sync_contracts.raise_error(message) }}
{% endmacro %}
