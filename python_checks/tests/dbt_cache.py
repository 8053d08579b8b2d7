"""Caches the parsing and compiling of Jinja across the dbt runs of one test process.

Each project has its own vars, so dbt's partial parsing never applies, and every run would parse
and compile the same macros again. Both caches are keyed by the source text.
"""

from functools import cache


@cache
def enable_dbt_cache():
    from dbt_common.clients.jinja import MacroFuzzEnvironment
    from dbt_common.tests import enable_test_caching

    enable_test_caching()
    compile_source, code_by_source = MacroFuzzEnvironment.compile, {}

    def compile_once(environment, source):
        key = (type(environment), source)
        if key not in code_by_source:
            code_by_source[key] = compile_source(environment, source)
        return code_by_source[key]

    MacroFuzzEnvironment.compile = compile_once
