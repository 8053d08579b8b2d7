"""Converts the flat module list of Make's MCP server to a blueprint's nested structure."""

from sync_contracts.ipaas.values import JsonObject, JsonPath, coerce_object, get_nested_value

_BRANCH_KEY_BY_KIND = {"route": "routes", "branch": "branches", "tool": "tools"}
JSON_PATH_KEY = "\0json_path"
"""The key that stores a copied module's JSON path in the original file."""


def is_flat(modules: list[JsonObject]) -> bool:
    return any("follows" in module or "parent" in module or "root" in module for module in modules)


def nest_modules(modules: list[JsonObject], json_path: JsonPath) -> list[JsonObject]:
    module_copies = [
        {**module, **coerce_object(module.get("config")), JSON_PATH_KEY: (*json_path, index)}
        for index, module in enumerate(modules)
    ]
    module_by_id = {str(module.get("id")): module for module in module_copies}
    successor_by_id = {
        str(module["follows"]): module for module in module_copies if module.get("follows")
    }
    main_sequence: list[JsonObject] = []
    for head in module_copies:
        if head.get("follows"):
            continue
        sequence = [head]
        while next_module := successor_by_id.pop(str(sequence[-1].get("id")), None):
            sequence.append(next_module)
        parent = module_by_id.get(str(get_nested_value(head, "parent", "moduleId")))
        kind = str(get_nested_value(head, "parent", "kind"))
        if parent is None:
            main_sequence += sequence
        elif kind == "errorHandler":
            parent["onerror"] = sequence
        else:
            branch_key = _BRANCH_KEY_BY_KIND.get(kind, "routes")
            if type(parent.get(branch_key)) is not list:
                parent[branch_key] = []
            parent[branch_key].append({"flow": sequence})
    return main_sequence
