{# Returns the text that a stage's name is appended to, to name its table in the current model. #}
{% macro get_stage_table_prefix() %}{{ return(adapter.dispatch('get_stage_table_prefix', 'sync_contracts')()) }}{% endmacro %}

{# Temporary tables belong to a connection, and each running model has its own. #}
{% macro default__get_stage_table_prefix() %}{{ return('sync_stage__') }}{% endmacro %}

{# Spark has no temporary tables. #}
{% macro spark__get_stage_table_prefix() %}{{ return(this.schema ~ '.' ~ this.identifier ~ '__step_') }}{% endmacro %}

{# Creates or replaces `table` with the rows of `sql`. #}
{% macro create_stage_table(table, sql) %}{{ return(adapter.dispatch('create_stage_table', 'sync_contracts')(table, sql)) }}{% endmacro %}

{# DuckDB cannot estimate the rows of a CSV file, so for the commands each join builds on its right side, as written. #}
{% macro duckdb__create_stage_table(table, sql) %}
    {% set settings = "set disabled_optimizers = 'join_order, build_side_probe_side'; " if sync_contracts.get_config_var('parts') else '' %}
    {% do run_query(settings ~ 'create or replace temporary table ' ~ table ~ ' as\n' ~ sql) %}
{% endmacro %}

{% macro postgres__create_stage_table(table, sql) %}
    {% do run_query([
        sync_contracts.prefer_hash_joins(), 'drop table if exists pg_temp.' ~ table, 'create temporary table ' ~ table ~ ' as\n' ~ sql, 'analyze ' ~ table,
    ] | join('\n;\n')) %}
{% endmacro %}

{% macro spark__create_stage_table(table, sql) %}
    {% for statement in (sync_contracts.tune_session(), 'drop table if exists ' ~ table, 'create table ' ~ table ~ ' using parquet as\n' ~ sql) %}
        {% do run_query(statement) %}
    {% endfor %}
{% endmacro %}

{# Returns the names of the current model's stages that have a table. #}
{% macro list_stage_names() %}
    {% set prefix = sync_contracts.get_stage_table_prefix().split('.')[-1] %}
    {% set names = [] %}
    {% for table in adapter.dispatch('list_stage_candidates', 'sync_contracts')() if table.startswith(prefix) %}
        {% do names.append(table[prefix | length:]) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{% macro duckdb__list_stage_candidates() %}
    {{ return(run_query('select table_name from duckdb_tables() where temporary').rows | map(attribute=0) | list) }}
{% endmacro %}

{% macro postgres__list_stage_candidates() %}
    {{ return(run_query("select relname from pg_class where relnamespace = pg_my_temp_schema() and relkind = 'r'").rows | map(attribute=0) | list) }}
{% endmacro %}

{% macro spark__list_stage_candidates() %}
    {{ return(run_query('show tables in ' ~ this.schema).rows | map(attribute=1) | list) }}
{% endmacro %}

{# tune_session, with enough memory for a hash join of two whole inputs. #}
{% macro prefer_hash_joins() %}{{ return(adapter.dispatch('prefer_hash_joins', 'sync_contracts')()) }}{% endmacro %}
{% macro default__prefer_hash_joins() %}{{ sync_contracts.tune_session() }}{% endmacro %}
{% macro postgres__prefer_hash_joins() -%}
    {{ sync_contracts.tune_session() }};
    select set_config('work_mem', greatest(cast(setting as integer), 131072) || 'kB', true) from pg_settings where name = 'work_mem'
{%- endmacro %}
