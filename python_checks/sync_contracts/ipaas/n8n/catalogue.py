"""n8n's node defaults, which exports omit. scripts/n8n_catalogue.py generates the data."""

from functools import cache
from pathlib import Path

import orjson

from sync_contracts.ipaas.values import JsonObject

_CATALOGUE = orjson.loads(Path(__file__).with_name("catalogue.json").read_bytes())
TRIGGERS: dict[str, str] = _CATALOGUE["triggers"]
CRM_FIELDS: dict[str, dict[str, str]] = _CATALOGUE["fields"]
_NO_DEFAULTS: JsonObject = {"resource": "", "operations": {}, "limits": {}}


@cache
def get_defaults(app: str, version: float | None) -> JsonObject:
    """Return the default `resource`, `operations` and `limits` of the node `app` at `version`.

    A major version newer than the catalogue may have different defaults, so it gets none.
    """
    node = _CATALOGUE["defaults"].get(app)
    if node is None or (version is not None and version >= int(node["newest"]) + 1):
        return _NO_DEFAULTS
    applicable_versions: list[JsonObject] = [
        entry for entry in node["since"] if version is None or entry["version"] <= version
    ]
    return applicable_versions[-1] if applicable_versions else _NO_DEFAULTS
