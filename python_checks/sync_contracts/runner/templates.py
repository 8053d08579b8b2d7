"""Loads the package's Jinja files on first use, and caches their bytecode."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

import jinja2
import platformdirs
from jinja2.bccache import Bucket

from sync_contracts.common.package import PACKAGE_DIR

type Macro = Callable[..., Any]

_MACRO_DEFINITION = re.compile(r"{%-? *macro +(\w+)")


class MacroReturn(BaseException):
    """Carries the argument of dbt's `return()` out of a macro."""


def raise_macro_return(value: object) -> NoReturn:
    raise MacroReturn(value)


class BytecodeCache(jinja2.FileSystemBytecodeCache):
    """Bytecode depends on the package's files alone, so it holds no user data."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # A read-only cache directory only makes each run slower.
            Path(self.directory).mkdir(mode=0o700, parents=True, exist_ok=True)
            super().dump_bytecode(bucket)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().load_bytecode(bucket)


def create_environment() -> jinja2.Environment:
    cache_directory = os.environ.get("SYNC_CONTRACTS_CACHE") or platformdirs.user_cache_dir(
        "sync-contracts"
    )
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(PACKAGE_DIR),
        bytecode_cache=BytecodeCache(cache_directory),
        extensions=["jinja2.ext.do"],
        auto_reload=False,
    )


def list_package_files(directory: str, suffix: str) -> Iterator[str]:
    """Yield the POSIX path, relative to the package, of each `suffix` file under `directory`."""
    for parent, _, names in (PACKAGE_DIR / directory).walk(follow_symlinks=True):
        prefix = parent.relative_to(PACKAGE_DIR).as_posix()
        yield from (f"{prefix}/{name}" for name in names if name.endswith(suffix))


class MacroNamespace:
    """The `sync_contracts` object of dbt's context. A macro's file is compiled on first access."""

    def __init__(self, environment: jinja2.Environment) -> None:
        self._environment = environment
        self._path_by_name = {
            name: path
            for path in list_package_files("macros", ".sql")
            for name in _MACRO_DEFINITION.findall((PACKAGE_DIR / path).read_text(encoding="utf-8"))
        }

    def __iter__(self) -> Iterator[str]:
        return iter(self._path_by_name)

    def __contains__(self, name: str) -> bool:
        return name in self._path_by_name

    def __getattr__(self, name: str) -> Macro:
        if name not in self._path_by_name:
            raise AttributeError(name)
        template = self._environment.get_template(self._path_by_name[name])
        # A template module omits names that start with an underscore. Its context has them.
        context = template.new_context()
        list(template.root_render_func(context))
        vars(self).update({each: _catch_return(macro) for each, macro in context.vars.items()})
        macro: Macro = vars(self)[name]
        return macro


def _catch_return(macro: Macro) -> Macro:
    def call_macro(*arguments: object, **keywords: object) -> object:
        try:
            return macro(*arguments, **keywords)
        except MacroReturn as returned:
            return returned.args[0]

    return call_macro
