"""Regenerates the table of n8n's defaults from its npm package.

    npm pack n8n-nodes-base@2.27.4
    python scripts/n8n_catalogue.py n8n-nodes-base-2.27.4.tgz

n8n omits default values from an export, so the checker needs this table. It contains only
names, versions and default values.
"""

import json
import operator
import re
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

CATALOGUE_PATH = Path(__file__).parents[1] / "python_checks/sync_contracts/ipaas/n8n/catalogue.json"
CRM_SOURCES = {
    "hubspot": "Hubspot/V2/HubspotV2.node.js",
    "salesforce": "Salesforce/Salesforce.node.js",
}
BRANCH_PATTERN = re.compile(r"if \((resource|operation) === '(\w+)'")
# Matches the three forms in which CRM_SOURCES assign a parameter to a request body.
ASSIGNMENT_PATTERN = re.compile(
    r"(?:(?:property|name): '(\w+)',\s*value:|body\.(\w+) =|\n +([A-Z]\w+):)"
    r"\s*(?:new Date\()?\(?(?:(?:additional|update)Fields\s*\.)?(\w+)"
)
COMPARISONS = {
    "eq": operator.eq,
    "not": operator.ne,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
}

type Json = dict[str, Any]


def is_parameter_visible(parameter: Json, values: Json) -> bool:
    """Evaluate the displayOptions of `parameter`. Keys that are not in `values` are ignored."""

    def matches_any(name: str, conditions: list[Any]) -> bool:
        return any(_satisfies_condition(values[name], condition) for condition in conditions)

    display = parameter.get("displayOptions") or {}
    show, hide = display.get("show", {}), display.get("hide", {})
    return all(matches_any(name, show[name]) for name in show if name in values) and not any(
        matches_any(name, hide[name]) for name in hide if name in values
    )


def _satisfies_condition(value: Any, condition: Any) -> bool:
    if not isinstance(condition, dict):
        return bool(value == condition)
    ((operator_name, operand),) = condition["_cnd"].items()
    return bool(COMPARISONS[operator_name](value, operand))


def find_visible_parameters(node: Json, name: str, values: Json) -> list[Json]:
    return [
        item
        for item in node["properties"]
        if item["name"] == name and is_parameter_visible(item, values)
    ]


def list_option_values(parameters: list[Json]) -> list[str]:
    return [option["value"] for item in parameters for option in item.get("options", [])]


def extract_defaults(node: Json, version: float) -> Json:
    """Return the default resource, the operation by resource, and the limit by list operation."""
    resources = find_visible_parameters(node, "resource", {"@version": version})
    entry: Json = {"resource": resources[0]["default"] if resources else ""}
    entry |= {"operations": {}, "limits": {}}
    for resource in list_option_values(resources) or [entry["resource"]]:
        values = {"@version": version, "resource": resource}
        operations = find_visible_parameters(node, "operation", values)
        if operations:
            entry["operations"][resource] = operations[0]["default"]
        for operation in list_option_values(operations):
            return_all = find_visible_parameters(
                node, "returnAll", values | {"operation": operation}
            )
            limit = find_visible_parameters(node, "limit", values | {"operation": operation})
            if limit and return_all and not return_all[0]["default"]:
                entry["limits"][f"{resource}.{operation}"] = limit[0]["default"]
    return entry


def build_version_table(nodes: list[Json]) -> Json:
    """Return each node type's defaults, with one entry for each version that changes them."""
    table: dict[str, dict[float, Json]] = {}
    for node in nodes:
        node_versions = node["version"] if isinstance(node["version"], list) else [node["version"]]
        for version in node_versions:
            table.setdefault(node["name"], {})[version] = extract_defaults(node, version)
    return {
        name: {"newest": max(entries), "since": list(_iterate_changed_versions(entries))}
        for name, entries in table.items()
        if any(entry["operations"] for entry in entries.values())
    }


def _iterate_changed_versions(entries: dict[float, Json]) -> Iterator[Json]:
    previous = None
    for version in sorted(entries):
        if entries[version] != previous:
            previous = entries[version]
            yield {"version": version, **previous}


def classify_triggers(nodes: list[Json]) -> Json:
    return {
        node["name"]: "poll" if node.get("polling") else "hook" if node.get("webhooks") else "event"
        for node in nodes
        if "trigger" in node["group"]
    }


def extract_crm_fields(app: str, source: str, nodes: list[Json]) -> Json:
    """Map each parameter that the node writes to its CRM field name, by resource."""
    parameters = {
        item["name"]
        for node in nodes
        if node["name"] == app
        for parameter in node["properties"]
        for item in [parameter, *parameter.get("options", [])]
    }
    _, *parts = BRANCH_PATTERN.split(source)
    table: Json = {}
    current_branch: dict[str, str] = {}
    for level, name, code in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        current_branch[level] = name
        if current_branch.get("operation") in ("create", "update", "upsert"):
            for *crm_names, parameter in ASSIGNMENT_PATTERN.findall(code):
                if parameter in parameters:
                    fields = table.setdefault(f"{app}.{current_branch['resource']}", {})
                    fields.setdefault(parameter, "".join(crm_names))
    return table


def format_catalogue(sections: dict[str, Json]) -> str:
    """Return JSON with one entry per line, so that an n8n upgrade produces a small diff."""
    blocks = []
    for name, entries in sections.items():
        lines = (
            f"{json.dumps(key)}:{json.dumps(entries[key], separators=(',', ':'))}"
            for key in sorted(entries)
        )
        blocks.append(f'"{name}":{{\n' + ",\n".join(lines) + "\n}")
    return "{\n" + ",\n".join(blocks) + "\n}\n"


@click.command(help=__doc__)
@click.argument("package_path", type=click.Path(exists=True, dir_okay=False))
@click.option(
    "--out", "output_path", type=click.Path(dir_okay=False, path_type=Path), default=CATALOGUE_PATH
)
def main(package_path: str, output_path: Path) -> None:
    with tarfile.open(package_path) as archive:

        def read_member(name: str) -> str:
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            return member.read().decode()

        manifest = json.loads(read_member("package.json"))
        nodes = json.loads(read_member("dist/types/nodes.json"))
        fields: Json = {}
        for app, path in CRM_SOURCES.items():
            fields |= extract_crm_fields(app, read_member(f"dist/nodes/{path}"), nodes)
    sections = {
        "source": {manifest["name"]: manifest["version"]},
        "triggers": classify_triggers(nodes),
        "defaults": build_version_table(nodes),
        "fields": fields,
    }
    output_path.write_text(format_catalogue(sections), encoding="utf-8")


if __name__ == "__main__":
    main()
