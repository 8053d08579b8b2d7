"""Builds a model, and each model that it refers to, the first time that it is referenced."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from types import SimpleNamespace
from typing import Any, NoReturn

import duckdb
import yaml

from sync_contracts.common.package import PACKAGE_DIR
from sync_contracts.files.table import quote_literal
from sync_contracts.runner.adapter import Adapter
from sync_contracts.runner.job import Job, MacroCall
from sync_contracts.runner.relations import (
    CATALOG,
    SCHEMA,
    SOURCE,
    Relation,
    get_source_relation,
)
from sync_contracts.runner.templates import (
    MacroNamespace,
    create_environment,
    list_package_files,
    raise_macro_return,
)

PACKAGE_NAME = "sync_contracts"
PROJECT_NAME = "files"
# As a view, millions of findings are counted without being copied or given IDs.
_MATERIALIZATION_OVERRIDES = {"sync_findings": "view"}


class MacroError(Exception):
    """A macro called `exceptions.raise_compiler_error`."""


@dataclass
class Node:
    """A model, with the attributes of dbt's `model` object that macros read."""

    name: str
    package_name: str
    config: dict[str, Any]
    resource_type: str = "model"
    depends_on: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: {"macros": ()})
    ctes: dict[str, str] = field(default_factory=dict)
    """The SQL of each ephemeral model that it reads, directly or not, in dependency order."""
    sql: str = ""

    @property
    def relation(self) -> Relation:
        return Relation(CATALOG, SCHEMA, self.name, self.config["materialized"] == "ephemeral")


class LazyProxy:
    """Forwards to the current result of `get_target`. Macros bind their globals only once."""

    def __init__(self, get_target: Callable[[], object]) -> None:
        self._get_target = get_target

    def __getattr__(self, name: str) -> Any:
        return getattr(self._get_target(), name)

    def __str__(self) -> str:
        return str(self._get_target())


class ModelBuilder:
    def __init__(
        self, connection: duckdb.DuckDBPyConnection, job: Job, on_start: Callable[[str], None]
    ) -> None:
        """`on_start` receives the name of each model as its statements start."""
        self.nodes: dict[str, Node] = {}
        self._connection, self._job, self._on_start = connection, job, on_start
        self._stack: list[Node] = []
        self._graph: dict[str, Node] = {}
        self._paths = {
            PurePosixPath(path).stem: path
            for directory, suffix in (("models", ".sql"), ("seeds/reference", ".csv"))
            for path in list_package_files(directory, suffix)
        }
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        project = yaml.load((PACKAGE_DIR / "dbt_project.yml").read_bytes(), loader)
        self._project_config = project["models"][PACKAGE_NAME]
        self._environment = create_environment()
        self._macros = MacroNamespace(self._environment)
        self._environment.globals.update(self._create_context())

    def build_model(self, name: str) -> Node:
        if name in self.nodes:
            return self.nodes[name]
        call, path = self._job.models.get(name), self._paths.get(name, "")
        node = Node(name, PROJECT_NAME if call else PACKAGE_NAME, self._get_directory_config(path))
        self._stack.append(node)
        self._on_start(name)
        if call:
            node.sql = getattr(self._macros, call.macro)(**call.arguments)
        elif path.endswith(".csv"):
            node.sql = (
                f"from read_csv({quote_literal(str(PACKAGE_DIR / path))}, header = true, "
                """all_varchar = true, delim = ',', quote = '"', escape = '"')"""
            )
        else:
            node.sql = self._environment.get_template(self._paths[name]).render()
        if not node.relation.is_cte:
            self._on_start(name)
            self._materialize(node)
        self._stack.pop()
        self.nodes[name] = self._graph[f"model.{node.package_name}.{name}"] = node
        return node

    def run_operation(self, call: MacroCall) -> Any:
        self._stack.append(Node(call.macro, PROJECT_NAME, self._get_directory_config("")))
        result = getattr(self._macros, call.macro)(**call.arguments)
        self._stack.pop()
        return result

    def _materialize(self, node: Node) -> None:
        kind = _MATERIALIZATION_OVERRIDES.get(node.name, node.config["materialized"])
        sql = node.sql
        if node.ctes:
            ctes = ",\n".join(f"{name} as (\n{body}\n)" for name, body in node.ctes.items())
            sql = f"with {ctes}\nselect * from (\n{sql}\n)"
        self._run_hooks(node.config.get("pre_hook"))
        self._connection.execute(f"create or replace {kind} {node.relation} as\n{sql}")
        self._run_hooks(node.config.get("post_hook"))

    def _run_hooks(self, hooks: str | list[str] | None) -> None:
        for hook in [hooks] if isinstance(hooks, str) else hooks or ():
            if sql := self._environment.from_string(hook).render().strip():
                self._connection.execute(sql)

    def _get_directory_config(self, path: str) -> dict[str, Any]:
        """The hooks in dbt_project.yml are left out: they render to nothing on DuckDB."""
        level = self._project_config
        materialized = level["+materialized"]
        for directory in PurePosixPath(path).parts[1:-1]:
            level = level.get(directory, {})
            materialized = level.get("+materialized", materialized)
        return {"materialized": materialized, "meta": {}}

    def _resolve_ref(self, *names: str) -> Relation:
        node = self.build_model(names[-1])
        if node.relation.is_cte:
            self._stack[-1].ctes |= {**node.ctes, str(node.relation): node.sql}
        return node.relation

    def _update_config(self, **settings: object) -> str:
        self._stack[-1].config.update(settings)
        return ""

    def _create_context(self) -> dict[str, Any]:
        adapter = Adapter(self._connection, self._macros)
        variables = {
            "sync_contracts_parts": self._job.parts,
            "sync_contracts_inputs": {name: f"{SOURCE}.{name}" for name in self._job.files},
            **self._job.vars,
        }
        modules = {
            name: LazyProxy(lambda name=name: importlib.import_module(name))  # type: ignore[misc]
            for name in ("re", "pytz")
        }
        return {
            PACKAGE_NAME: self._macros,
            "adapter": adapter,
            "api": SimpleNamespace(Relation=Relation),
            "config": self._update_config,
            "exceptions": SimpleNamespace(raise_compiler_error=_raise_macro_error),
            "execute": True,
            "flags": SimpleNamespace(WHICH="build", EMPTY=False, FULL_REFRESH=False),
            "graph": SimpleNamespace(nodes=self._graph),
            "model": LazyProxy(lambda: self._stack[-1]),
            "modules": SimpleNamespace(**modules),
            "project_name": PROJECT_NAME,
            "ref": self._resolve_ref,
            "return": raise_macro_return,
            "run_query": adapter.run_query,
            "source": lambda _source_name, name: get_source_relation(name),
            "target": SimpleNamespace(type="duckdb", database=CATALOG, schema=SCHEMA),
            "this": LazyProxy(lambda: self._stack[-1].relation),
            "var": variables.get,
            "zip": zip,
        }


def _raise_macro_error(message: str) -> NoReturn:
    raise MacroError(message)
